#include "ui/activity/unusedtoolsdialog.h"

#include "models/activity/unusedtoolmodel.h"
#include "models/common/format.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/rowdelegate.h"
#include "ui/widgets/tableview.h"

#include <QHeaderView>
#include <QPainter>
#include <QShortcut>

namespace patchbay {

namespace {

/// With a shorter history, nothing starts checked.
constexpr Duration shortestTellingHistory = std::chrono::days(7);

class UnusedToolDelegate final : public RowDelegate
{
public:
    using RowDelegate::RowDelegate;

private:
    void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const override
    {
        if (index.column() == UnusedToolModel::CheckColumn) {
            const QRect box = leadingSquare(rect, checkBoxSize);
            paintCheckBox(painter, box, isChecked(index), true, colors);
            if (index.data(Qt::CheckStateRole).toInt() == Qt::PartiallyChecked)
                painter.fillRect(box.adjusted(4, 7, -4, -7), colors.accent);
        } else if (index.column() == UnusedToolModel::TokensColumn) {
            paintText(painter, rect, index.data().toString(), {fonts::body(), colors.text, Qt::AlignRight});
        } else {
            paintName(painter, rect, index, colors);
        }
    }

    static void paintName(QPainter &painter, QRect rect, const QModelIndex &index, const Colors &colors)
    {
        const QVariant isExpanded = index.data(UnusedToolModel::ExpandedRole);
        if (isExpanded.isValid())
            paintIcon(painter, leadingSquare(rect, space::medium),
                      isExpanded.toBool() ? "chevron-down" : "chevron-right", colors.muted);
        rect.setLeft(rect.left() + space::medium + space::control);
        const TextStyle style{isExpanded.isValid() ? fonts::strong() : fonts::fixed(), colors.text};
        rect.setLeft(rect.left() + paintText(painter, rect, index.data().toString(), style) + space::medium);
        if (rect.width() > 3 * space::page)
            paintText(painter, rect, index.data(UnusedToolModel::DetailRole).toString(),
                      {fonts::secondary(), colors.muted});
    }
};

} // namespace

UnusedToolsDialog::UnusedToolsDialog(ConnectionStore &connections, const ToolUsage &usage, QWidget *parent)
    : Dialog("unusedToolsDialog", tr("Disable unused tools"), parent)
    , m_store(connections.servers())
    , m_model(new UnusedToolModel(UnusedTools::find(m_store, usage), usage.reach >= shortestTellingHistory, this))
    , m_savings(paragraph(plainLabel({}, fonts::strong())))
    , m_disable(pushButton("disableUnusedTools", tr("Disable")))
{
    const Duration reach = usage.reach.value_or(Duration());
    auto *warning = new Banner("unusedToolsWarning");
    m_savings->setObjectName("unusedToolsSavings");
    layOut(
        isFullHistory(reach)
            ? tr("No agent called these tools in the last 30 days. You can enable them again on the Tools page.")
            : tr("No agent called these tools, but the history covers only %1, not 30 days. You can enable them again on the Tools page.")
                  .arg(reachText(reach)),
        {warning, makeTable(), m_savings}, m_disable);
    warning->setMessage(Tone::Attention, caveats(reach, m_store.hasHermes()));

    connect(m_model, &UnusedToolModel::dataChanged, this, &UnusedToolsDialog::showSavings);
    connect(m_disable, &QPushButton::clicked, this, [this] {
        accept();
        disableChecked();
    });
    showSavings();
}

bool UnusedToolsDialog::isFullHistory(Duration reach)
{
    // Older calls are not kept, so the oldest is always a little younger than 30 days.
    return reach >= std::chrono::days(29);
}

QString UnusedToolsDialog::reachText(Duration reach)
{
    const int days = int(std::chrono::floor<std::chrono::days>(reach).count());
    return days == 0 ? tr("part of a day") : tr("%n day(s)", nullptr, days);
}

QString UnusedToolsDialog::caveats(Duration reach, bool hasHermes)
{
    QStringList sentences;
    if (reach < shortestTellingHistory)
        sentences.append(tr("That is too short to tell which tools your agents need, so none is selected."));
    if (hasHermes)
        sentences.append(tr("Hermes’ calls are not counted, and a tool that you disable is disabled for Hermes too."));
    sentences.append(tr("Calls that go straight to a server, not through Patchbay, are not counted."));
    return sentences.join(u'\n');
}

QWidget *UnusedToolsDialog::makeTable()
{
    constexpr int shownRows = 6;
    auto *table = new TableView("unusedTools", tr("Unused tools"), m_model, metrics::controlHeight());
    new UnusedToolDelegate(*table);
    const int em = fontMetrics().height();
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->planColumns({{space::page + checkBoxSize + space::control}, {0}, {space::page + 4 * em}});
    table->setFixedHeight(table->horizontalHeader()->sizeHint().height() + shownRows * metrics::controlHeight());
    table->setMinimumWidth(38 * em);

    connect(table, &TableView::clicked, this, [this](const QModelIndex &index) {
        if (index.column() != UnusedToolModel::CheckColumn)
            m_model->toggleExpanded(index.row());
    });
    connect(table, &TableView::toggleRequested, this, [this, table] {
        const QModelIndex box = table->currentIndex().siblingAtColumn(UnusedToolModel::CheckColumn);
        m_model->setData(box, box.data(Qt::CheckStateRole).toInt() == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                         Qt::CheckStateRole);
    });
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right}) {
        const auto fold = [this, table, key] {
            if (table->currentIndex().data(UnusedToolModel::ExpandedRole) == QVariant(key == Qt::Key_Left))
                m_model->toggleExpanded(table->currentIndex().row());
        };
        new QShortcut(key, table, this, fold, Qt::WidgetShortcut);
    }
    return table;
}

void UnusedToolsDialog::showSavings()
{
    const UnusedTools chosen = m_model->checked();
    m_disable->setEnabled(chosen.count() > 0);
    m_savings->setText(chosen.count() == 0 ? tr("Select the tools to disable.")
                                           : tr("Disabling %Ln tool(s) saves about %1 tokens.", nullptr, chosen.count())
                                                 .arg(Format::tokens(chosen.tokens())));
}

void UnusedToolsDialog::disableChecked()
{
    const UnusedTools chosen = m_model->checked();
    QMap<QString, QStringList> names;
    for (const UnusedTools::Server &server : chosen.servers)
        std::ranges::transform(server.tools, std::back_inserter(names[server.name]), &Tool::name);
    m_store.disableTools(names);
}

} // namespace patchbay

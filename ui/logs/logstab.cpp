#include "ui/logs/logstab.h"

#include "core/base/workerpool.h"
#include "core/config/filter/toolnames.h"
#include "models/common/format.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"
#include "ui/widgets/rowdelegate.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScrollBar>

#include <numeric>

namespace patchbay {
namespace {

class LogDelegate final : public RowDelegate
{
public:
    using RowDelegate::RowDelegate;

private:
    bool drawsLines() const override { return false; }

    void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const override
    {
        const auto level = index.data(LogModel::LevelRole).value<LogLevel>();
        const bool isText = index.column() == LogModel::TextColumn;
        QColor color = isText && level == LogLevel::Info ? colors.text : colors.muted;
        if (level >= LogLevel::Warning && (isText || index.column() == LogModel::LevelColumn))
            color = colors[level == LogLevel::Error ? Tone::Error : Tone::Attention].text;
        paintText(painter, rect, index.data().toString(),
                  {isText || index.column() == LogModel::TimeColumn ? fonts::fixed() : fonts::secondary(), color});
    }
};

QString asText(const QList<LogLine> &lines)
{
    QString text;
    for (const LogLine &line : lines)
        text += line.toText() + u'\n';
    return text;
}

} // namespace

LogsTab::LogsTab(Host &host)
    : m_model(new LogModel(host, this))
    , m_search(searchField("logSearch", tr("Search logs")))
    , m_level(new QComboBox)
    , m_dropped(new ElidedLabel(fonts::secondary(), QPalette::PlaceholderText))
    , m_follow(new SwitchButton("logFollow", tr("Follow")))
    , m_saveError(new Banner("logSaveError", {space::page, 0, space::page, space::control}))
    , m_table(new TableView("logTable", tr("Log"), m_model, QFontMetrics(fonts::fixed()).height() + space::control))
    , m_emptyState(new EmptyState("logEmpty", m_table))
{
    m_level->setObjectName("logLevel");
    m_level->setAccessibleName(tr("Log level"));
    m_level->addItems({tr("All levels"), tr("Info and above"), tr("Warnings and errors"), tr("Errors only")});
    m_dropped->setObjectName("logDropped");
    m_follow->setChecked(true);
    m_follow->setToolTip(tr("Keep the newest line in view"));
    QPushButton *copyButton = new LinkButton("logCopy", tr("Copy"));
    copyButton->setToolTip(tr("Copy the selected lines, or all shown if none is selected"));
    QPushButton *saveButton = new LinkButton("logSave", tr("Save…"));
    setLayout(column({row({m_search, m_level, Wide{m_dropped}, m_follow, copyButton, saveButton}, space::control,
                          {space::page, space::control, space::page, space::control}),
                      m_saveError, divider(), Wide{m_emptyState}},
                     0));
    setUpTable();

    connect(m_search, &QLineEdit::textChanged, this, &LogsTab::applyFilter);
    connect(m_level, &QComboBox::currentIndexChanged, this, &LogsTab::applyFilter);
    connect(m_follow, &SwitchButton::clicked, this, &LogsTab::onLinesChanged);
    connect(copyButton, &QPushButton::clicked, this, &LogsTab::copy);
    connect(saveButton, &QPushButton::clicked, this, [this, saveButton] { save(saveButton); });
    connect(m_model, &LogModel::fetched, this, &LogsTab::onLinesChanged);
    fetchWhileShown(*m_model);
}

void LogsTab::setUpTable()
{
    new LogDelegate(*m_table);
    const QFontMetrics words(fonts::secondary());
    m_table->horizontalHeader()->hide();
    m_table->planColumns(
        {{space::page + QFontMetrics(fonts::fixed()).horizontalAdvance("00:00:00.000") + space::medium},
         {words.horizontalAdvance(Format::level(LogLevel::Warning)) + 2 * space::control + 2},
         {words.horizontalAdvance(sourceName(LogSource::Lifecycle)) + 2 * space::control + 2},
         {0}});
    m_table->addAction(tr("Copy"), QKeySequence::Copy, this, &LogsTab::copy)->setShortcutContext(Qt::WidgetShortcut);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);

    // Only the user's own scrolling ends or resumes following: new and evicted lines move the bar too.
    const QScrollBar *bar = m_table->verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this,
            [this, bar] { m_follow->setChecked(bar->sliderPosition() >= bar->maximum()); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &selected) {
                if (!selected.isEmpty() && selected.last().bottom() < m_model->rowCount() - 1 && m_table->hasFocus())
                    m_follow->setChecked(false);
            });
    connect(m_model, &LogModel::rowsRemoved, this, [this](const QModelIndex &, int first, int last) {
        QScrollBar *scroller = m_table->verticalScrollBar();
        scroller->setValue(scroller->value() - (last - first + 1) * m_table->verticalHeader()->defaultSectionSize());
    });
}

void LogsTab::showServer(const QString &name)
{
    m_server = name;
    m_follow->setChecked(true);
    m_saveError->hide();
    m_model->showServer(name);
}

void LogsTab::applyFilter()
{
    m_model->setFilter(LogLevel(m_level->currentIndex()), m_search->text());
    onLinesChanged();
}

void LogsTab::onLinesChanged()
{
    std::optional<EmptyState::Content> content;
    if (!m_model->hasLines()) {
        content = {"log", tr("Nothing logged yet"),
                   tr("The server’s stderr, log messages and connection events appear here.")};
    } else if (m_model->rowCount() == 0) {
        content = {"search", tr("No matching lines"), tr("Try another level or search."), tr("Clear filter"), [this] {
                       m_search->clear();
                       m_level->setCurrentIndex(0);
                   }};
    }
    m_emptyState->setContent(content);
    const quint64 dropped = m_model->droppedCount();
    m_dropped->setText(dropped > 0 ? tr("%Ln older line(s) dropped", nullptr, int(std::min<quint64>(dropped, INT_MAX)))
                                   : QString());
    if (m_follow->isChecked())
        m_table->scrollToBottom();
}

QList<LogLine> LogsTab::linesAt(const QList<int> &rows) const
{
    QList<LogLine> lines;
    for (const int row : rows)
        lines.append(m_model->lineAt(row));
    return lines;
}

QList<LogLine> LogsTab::listedLines() const
{
    QList<int> rows(m_model->rowCount());
    std::iota(rows.begin(), rows.end(), 0);
    return linesAt(rows);
}

void LogsTab::copy()
{
    const QList<LogLine> lines =
        m_table->selectionModel()->hasSelection() ? linesAt(m_table->selectedRows()) : listedLines();
    runInPool(
        this, [lines] { return asText(lines); },
        [](const QString &text) { QGuiApplication::clipboard()->setText(text); });
}

void LogsTab::save(QPushButton *button)
{
    saveAs(
        button, tr("Save the log"), cleanedName(m_server) + ".log",
        [lines = listedLines()] { return asText(lines).toUtf8(); },
        [this](const Status &saved) {
            m_saveError->setMessage(Tone::Error, saved ? QString() : saved.error().message.toString());
        });
}

} // namespace patchbay

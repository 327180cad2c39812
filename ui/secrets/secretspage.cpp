#include "ui/secrets/secretspage.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "models/common/format.h"
#include "models/secrets/draftvariables.h"
#include "ui/secrets/variabledialog.h"
#include "ui/theme/flatstyle.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/rowdelegate.h"

#include <QMenu>
#include <QSortFilterProxyModel>

namespace patchbay {

namespace {

class VariableDelegate final : public RowDelegate
{
public:
    using RowDelegate::RowDelegate;

private:
    void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const override
    {
        const auto variable = index.data(VariableModel::VariableRole).value<VariableInfo>();
        const QString text = index.data().toString();
        if (index.column() == VariableModel::NameColumn)
            paintText(painter, rect, text, {fonts::fixed(), colors.text, Qt::AlignLeft, Qt::ElideMiddle});
        else if (index.column() == VariableModel::UsersColumn)
            paintText(painter, rect, text, {fonts::body(), variable.servers.isEmpty() ? colors.muted : colors.text});
        else if (variable.source == VariableInfo::Source::Missing)
            paintPill(painter, rect, text, "alert", colors[Tone::Error]);
        else
            paintPill(painter, rect, text, {}, colors[Tone::Neutral]);
    }
};

} // namespace

SecretsPage::SecretsPage(ConnectionStore &connections)
    : m_connections(connections)
    , m_store(connections.servers())
    , m_model(new VariableModel(m_store.host(), this))
    , m_filter(new QSortFilterProxyModel(this))
    , m_countLine(new ElidedLabel(fonts::body(), QPalette::PlaceholderText))
    , m_search(searchField("secretSearch", tr("Search (Ctrl+F)")))
    , m_add(pushButton("addSecret", tr("Add secret")))
    , m_table(new TableView("secretTable", tr("Secrets"), m_filter, metrics::controlHeight() + space::tiny))
    , m_name(new ElidedLabel(fonts::strong(), QPalette::WindowText))
    , m_value(textField("secretValue", {}))
    , m_note(paragraph(mutedLabel()))
    , m_reveal(pushButton("revealSecret", tr("Reveal")))
    , m_copy(pushButton("copySecret", tr("Copy")))
    , m_set(pushButton("setSecret", {}))
    , m_remove(pushButton("removeSecret", tr("Remove…")))
{
    m_filter->setSourceModel(m_model);
    m_filter->setFilterKeyColumn(-1);
    m_filter->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_countLine->setObjectName("secretCounts");
    m_note->setObjectName("secretNote");
    m_value->setReadOnly(true);
    m_value->setMaxLength(INT_MAX);
    m_value->setFont(fonts::fixed());
    m_value->setAccessibleName(tr("Value"));
    FlatStyle::makePrimary(m_add);

    m_footer = widgetWith(
        column({divider(), column({m_name, row({Wide{m_value}, m_reveal, m_copy, m_set, m_remove}), m_note},
                                  space::control, {space::page, space::section, space::page, space::section})},
               0));
    m_emptyState = new EmptyState("secretsEmpty", widgetWith(column({Wide{m_table}, m_footer}, 0)));
    setLayout(column({pageHeader(tr("Secrets"), m_countLine, {m_search, m_add}), Wide{m_emptyState}}, 0));

    connectTable();
    fetchWhileShown(*m_model);
    connect(m_model, &VariableModel::fetched, this, &SecretsPage::refresh);
    connect(&connections, &ConnectionStore::changed, this, &SecretsPage::showCurrent);
    connect(this, &Page::hidden, this, &SecretsPage::hideValue);
    connect(&m_store.host(), &Host::configChanged, this, &SecretsPage::hideValue);
    connect(m_search, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_filter->setFilterFixedString(text.trimmed());
        refresh();
    });
    connect(m_search, &QLineEdit::returnPressed, m_table, qOverload<>(&QWidget::setFocus));
    connect(m_add, &QPushButton::clicked, this, [this] { VariableDialog::add(m_store, this); });
    connect(m_reveal, &QPushButton::clicked, this, &SecretsPage::toggleValue);
    connect(m_copy, &QPushButton::clicked, this,
            [this] { fetchValue([this](const QString &value) { copyThrough(m_copy, value); }); });
    connect(m_set, &QPushButton::clicked, this, [this] {
        if (const std::optional<VariableInfo> variable = current())
            VariableDialog::set(m_store, *variable, this);
    });
    connect(m_remove, &QPushButton::clicked, this, &SecretsPage::confirmRemoval);
    refresh();
}

void SecretsPage::connectTable()
{
    new VariableDelegate(*m_table);
    const int source = pillWidth(VariableModel::sourceText(VariableInfo::Source::SecretsCommand), true);
    m_table->planColumns({{0}, {source + 2 * space::control}, {0}});
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    m_table->addAction(tr("Remove…"), QKeySequence::Delete, m_remove, &QPushButton::click)
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(m_table, &TableView::activated, m_set, &QPushButton::click);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &SecretsPage::hideValue);
    connect(m_table, &QWidget::customContextMenuRequested, this, [this](const QPoint &position) {
        auto *menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (QPushButton *button : {m_reveal, m_copy, m_set, m_remove})
            menu->addAction(button->text(), button, &QPushButton::click)->setEnabled(button->isEnabled());
        menu->popup(m_table->viewport()->mapToGlobal(position));
    });
}

QWidget *SecretsPage::content() const
{
    return m_table->isVisible() ? static_cast<QWidget *>(m_table) : m_add;
}

void SecretsPage::refresh()
{
    const QList<VariableInfo> &variables = m_model->variables();
    const auto missing = int(std::ranges::count(variables, VariableInfo::Source::Missing, &VariableInfo::source));
    const auto stored = int(std::ranges::count(variables, VariableInfo::Source::DotEnv, &VariableInfo::source));
    QStringList counts{variables.isEmpty() ? tr("API keys for your servers") : tr("%L1 in .env").arg(stored)};
    if (missing > 0)
        counts.append(tr("%L1 missing").arg(missing));
    m_countLine->setText(counts.join("  ·  "));

    std::optional<EmptyState::Content> content;
    if (!m_model->problem().isEmpty()) {
        content = {"alert", tr("The secrets cannot be read"), m_model->problem().toString()};
    } else if (m_model->isLoaded() && variables.isEmpty()) {
        content = {"key", tr("No secrets yet"),
                   tr("API keys that you enter for a server are saved in .env, and are listed here.")};
    } else if (m_model->isLoaded() && m_filter->rowCount() == 0) {
        content = {"search", tr("No matching secrets"), tr("The search looks at names, sources and servers."),
                   tr("Clear search"), [this] { m_search->clear(); }};
    }
    m_emptyState->setContent(content);
    if (!m_table->currentIndex().isValid())
        m_table->selectRow(0);
    showCurrent();
}

std::optional<VariableInfo> SecretsPage::current() const
{
    const QVariant variable = m_table->currentIndex().data(VariableModel::VariableRole);
    return variable.isValid() ? std::optional(variable.value<VariableInfo>()) : std::nullopt;
}

QStringList SecretsPage::usesOutsideServers(const VariableInfo &variable) const
{
    QStringList sentences = VariableModel::otherUses(variable);
    if (variable.source == VariableInfo::Source::DotEnv && !isServerSecretName(variable.name)) {
        sentences.append(m_connections.hasHermes()
                             ? tr("Hermes reads .env too, and may use this variable itself, such as for a model.")
                             : tr("Other programs that read .env may use this variable."));
    }
    return sentences;
}

void SecretsPage::showCurrent()
{
    using enum VariableInfo::Source;
    const VariableInfo variable = current().value_or(VariableInfo());
    const bool isStored = variable.source == DotEnv;
    m_name->setText(variable.name);
    m_set->setText(isStored ? tr("Replace value…") : tr("Set value…"));
    m_set->setEnabled(!variable.name.isEmpty());
    m_reveal->setText(m_isRevealed ? tr("Hide") : tr("Reveal"));
    for (QWidget *control : std::initializer_list<QWidget *>{m_value, m_reveal, m_copy, m_remove})
        control->setEnabled(isStored);
    if (!m_isRevealed)
        m_value->setText(isStored ? secretMask.toString() : QString());
    m_value->setPlaceholderText(isStored                     ? tr("Empty")
                                : variable.source == Missing ? tr("Not set")
                                                             : tr("Not in .env"));

    QStringList notes{variable.servers.isEmpty() ? tr("No server uses it.")
                                                 : tr("Used by %1.").arg(Format::shortList(variable.servers))};
    if (variable.source == Environment)
        notes.append(tr("Its value comes from your shell, or from the program that started Patchbay."));
    else if (variable.source == SecretsCommand)
        notes.append(tr("Its value comes from “secrets.command” in config.yaml."));
    m_note->setText(variable.name.isEmpty() ? QString() : (notes + usesOutsideServers(variable)).join(u' '));
}

void SecretsPage::fetchValue(std::function<void(const QString &)> next)
{
    delete m_valueRequest;
    const QString name = current().value_or(VariableInfo()).name;
    const auto take = [this, name, next = std::move(next)](const Result<NamedValues> &values) {
        m_valueRequest.clear();
        if (!values)
            emit m_store.failed(values.error());
        else if (values->isEmpty())
            emit m_store.failed({ErrorKind::UnknownName, Message::tr("%1 is not in .env.").arg(name)});
        else
            next(values->first().second);
    };
    m_valueRequest = m_store.host().send(RevealVariables{{name}}, this, take);
}

void SecretsPage::toggleValue()
{
    if (m_isRevealed) {
        hideValue();
        return;
    }
    fetchValue([this](const QString &value) {
        m_isRevealed = true;
        m_value->setText(value);
        m_value->setCursorPosition(0);
        showCurrent();
    });
}

void SecretsPage::hideValue()
{
    delete m_valueRequest;
    m_isRevealed = false;
    showCurrent();
}

void SecretsPage::confirmRemoval()
{
    const VariableInfo variable = current().value_or(VariableInfo());
    const QString servers = Format::shortList(variable.servers);
    QStringList sentences{
        variable.servers.isEmpty() ? tr("No server uses it.")
        : variable.hasFallback
            ? tr("It is also set outside .env, so these servers get that value instead: %1.").arg(servers)
            : tr("These servers need it, and may stop working: %1.").arg(servers)};
    sentences += usesOutsideServers(variable);
    sentences.append(tr("You can undo this."));
    const QString heading = tr("Remove %1 from .env").arg(excerpt(variable.name, 60));
    ask(this, tr("%1?").arg(Format::onMachine(heading, m_store.host())), sentences.join(u' '),
        {{"confirmRemoval", tr("Remove"), [this, name = variable.name] { m_store.send(RemoveVariable{name}); },
          Choice::Risky}});
}

} // namespace patchbay

#include "ui/agents/rulesdialog.h"

#include "models/agents/accessrulemodel.h"
#include "models/common/format.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/rowdelegate.h"
#include "ui/widgets/tableview.h"

#include <QComboBox>

namespace patchbay {

namespace {

class AccessRuleDelegate final : public RowDelegate
{
public:
    using RowDelegate::RowDelegate;

private:
    void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const override
    {
        constexpr std::array tones{Tone::Good, Tone::Attention, Tone::Error};
        const QString text = index.data().toString();
        const auto permission = index.data(AccessRuleModel::PermissionRole).value<Permission>();
        if (index.column() == AccessRuleModel::PermissionColumn)
            paintPill(painter, rect, text, {}, colors[tones.at(size_t(permission))]);
        else if (index.column() == AccessRuleModel::RuleColumn)
            paintText(painter, rect, text, {fonts::fixed(), colors.text, Qt::AlignLeft, Qt::ElideMiddle});
        else
            paintText(painter, rect, text, {fonts::secondary(), colors.muted, Qt::AlignRight});
    }
};

} // namespace

RulesDialog::RulesDialog(AccessStore &store, const QString &agent, QWidget *parent)
    : Dialog("rulesDialog", tr("Rules for %1").arg(agentTitle(agent)), parent)
    , m_store(store)
    , m_agent(agent)
    , m_model(new AccessRuleModel(store, agent, this))
    , m_permission(new QComboBox)
    , m_server(new QComboBox)
    , m_pattern(textField("rulePattern", tr("Name, or a pattern like delete_*")))
    , m_add(pushButton("addAccessRule", tr("Add rule")))
    , m_matches(new ToneLabel(Tone::Neutral, fonts::secondary()))
    , m_problem(new ToneLabel(Tone::Error, fonts::secondary()))
{
    m_permission->setObjectName("rulePermission");
    m_permission->setAccessibleName(tr("Permission"));
    for (const Permission permission : {Permission::Block, Permission::Ask, Permission::Allow})
        m_permission->addItem(Format::permission(permission), QVariant::fromValue(permission));
    m_server->setObjectName("ruleServer");
    m_server->setAccessibleName(tr("Server"));
    m_server->setMaximumWidth(10 * fontMetrics().height());
    m_server->addItem(tr("Any server"), "*");
    for (const QString &server : store.servers().names())
        m_server->addItem(server, server);
    m_pattern->setAccessibleName(tr("Pattern"));
    m_matches->setObjectName("ruleMatches");

    auto *table = new TableView("accessRuleTable", tr("Rules"), m_model, metrics::controlHeight());
    new AccessRuleDelegate(*table);
    const int em = fontMetrics().height();
    table->planColumns({{space::page + 5 * em}, {0}, {space::page + 6 * em}});
    table->setFixedHeight(7 * metrics::controlHeight());
    QPushButton *remove = pushButton("removeAccessRule", tr("Remove selected"));
    remove->setEnabled(false);
    layOut(
        tr("Rules use the original tool names, not custom ones. Block takes priority over Ask, and Allow makes an exception to a broader rule."),
        {table, row({m_permission, m_server, Wide{m_pattern}}), m_matches, m_problem}, m_add, remove)
        ->setText(tr("Close"));

    const auto enableRemoval = [table, remove] { remove->setEnabled(table->selectionModel()->hasSelection()); };
    connect(table->selectionModel(), &QItemSelectionModel::selectionChanged, this, enableRemoval);
    connect(m_model, &AccessRuleModel::modelReset, this, enableRemoval);
    connect(remove, &QPushButton::clicked, this, [this, table] { m_model->drop(table->selectedRows()); });
    connect(m_pattern, &QLineEdit::textChanged, this, &RulesDialog::preview);
    connect(m_server, &QComboBox::currentIndexChanged, this, &RulesDialog::preview);
    connect(m_add, &QPushButton::clicked, this, &RulesDialog::addRule);
    connect(&store.servers(), &ServerStore::failed, this,
            [this](const Error &error) { m_problem->setMessage(error.message.toString()); });
    confirmDiscardIf([this] { return !m_pattern->text().isEmpty(); });
    preview();
    m_pattern->setFocus();
}

QString RulesDialog::typedRule() const
{
    // A whole rule, as the manual writes them, names its own server.
    const QString typed = m_pattern->text().trimmed();
    return typed.contains(u':') && namesKnownServer(typed, m_store.servers().names())
               ? typed
               : m_server->currentData().toString() + u':' + typed;
}

void RulesDialog::preview()
{
    const bool isTyped = !m_pattern->text().trimmed().isEmpty();
    m_add->setEnabled(isTyped);
    m_problem->setMessage({});
    const qsizetype matches = isTyped ? m_model->matchesOf(typedRule()) : 0;
    m_matches->setTone(isTyped && matches == 0 ? Tone::Attention : Tone::Neutral);
    m_matches->setMessage(!isTyped       ? tr("A pattern also covers the tools that a server adds later.")
                          : matches == 0 ? tr("No tool currently matches. Use the names shown on the Access tab.")
                                         : tr("Currently matches %Ln tool(s).", nullptr, int(matches)));
}

void RulesDialog::addRule()
{
    const auto rulesOf = [this](Permission permission) {
        return m_permission->currentData().value<Permission>() == permission ? QStringList{typedRule()} : QStringList();
    };
    const AccessChange change{
        .allow = rulesOf(Permission::Allow), .ask = rulesOf(Permission::Ask), .block = rulesOf(Permission::Block)};
    m_store.change(m_agent, change);
    m_pattern->clear();
    m_pattern->setFocus();
}

} // namespace patchbay

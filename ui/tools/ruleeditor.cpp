#include "ui/tools/ruleeditor.h"

#include "ui/widgets/dialogs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/rowdelegate.h"
#include "ui/widgets/segmentedcontrol.h"
#include "ui/widgets/tableview.h"

#include <QAction>
#include <QHeaderView>

namespace patchbay {
namespace {

/// A rule, its count of matches, and a cross that removes it.
class FilterRuleDelegate final : public RowDelegate
{
public:
    FilterRuleDelegate(TableView &view, RuleListModel &rules)
        : RowDelegate(view)
        , m_rules(rules)
    {}

private:
    void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const override
    {
        const RuleListModel::Rule &rule = m_rules.rules()[index.row()];
        const QRect line = rect.adjusted(-space::control, 0, -space::medium, 0);
        const int remark = paintText(
            painter, line, RuleListModel::remark(rule),
            {fonts::secondary(), rule.isUnused() ? colors[Tone::Attention].text : colors.muted, Qt::AlignRight});
        QFont font = fonts::fixed();
        font.setStrikeOut(rule.idle);
        paintText(painter, line.adjusted(0, 0, -remark - space::control, 0), rule.text,
                  {font, rule.idle ? colors.muted : colors.text, Qt::AlignLeft, Qt::ElideMiddle});
        paintIcon(painter, leadingSquare(rect.translated(rect.width() - space::tiny, 0), 12), "close", colors.muted);
    }

    void click(const QModelIndex &index, const QRect &rect, const QPoint &position) override
    {
        // Queued: dropping a rule resets the model, which must not happen inside the view's own mouse handling.
        if (position.x() > rect.right() - space::control)
            QMetaObject::invokeMethod(
                this,
                [this, held = QPersistentModelIndex(index)] {
                    if (held.isValid())
                        m_rules.drop({held.row()});
                },
                Qt::QueuedConnection);
    }

    RuleListModel &m_rules;
};

} // namespace

RuleEditor::RuleEditor(ServerStore &store, RuleListModel &rules)
    : m_store(store)
    , m_rules(rules)
    , m_mode(new SegmentedControl("filterMode", tr("Filter mode"),
                                  {RuleListModel::modeName(false), RuleListModel::modeName(true)}))
    , m_laterTools(new ElidedLabel(fonts::secondary(), QPalette::PlaceholderText))
    , m_field(textField("ruleField", {}))
    , m_list(new TableView("ruleList", tr("Rules"), &rules, metrics::pillHeight() + space::tiny))
    , m_resources(new SwitchButton("resourceTools", tr("Resource tools")))
    , m_prompts(new SwitchButton("promptTools", tr("Prompt tools")))
{
    using Action = FilterChange::Action;
    setObjectName("ruleEditor");
    m_field->setAccessibleName(tr("Rule"));
    m_field->setToolTip(tr("A tool’s name, or a pattern such as get_*. Enter saves it, and Esc cancels."));
    setUpList();
    QBoxLayout *switches = row({m_resources, m_prompts, Stretch()}, 0, {space::medium, 0, space::control, 0});
    QBoxLayout *top = column({row({m_mode, Wide{m_laterTools}}), m_field}, space::control,
                             {space::section, space::control, space::section, space::tiny});
    setLayout(row({divider(Qt::Vertical), column({divider(), top, Wide{m_list}, divider(), switches}, 0)}, 0));
    setFixedWidth(std::max(minimumSizeHint().width(), 20 * fontMetrics().height()));

    QAction *escape = escapeAction(this);
    escape->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(escape, &QAction::triggered, this, [this] {
        if (m_field->text().isEmpty())
            emit closeRequested();
        else
            startEditing({});
    });
    connect(m_field, &QLineEdit::textChanged, this,
            [this](const QString &text) { emit previewChanged(text.trimmed()); });
    connect(m_field, &QLineEdit::returnPressed, this, &RuleEditor::commitRule);
    connect(m_mode, &SegmentedControl::chosen, this, [this](int index) { chooseMode(index == 1); });
    connect(m_resources, &SwitchButton::clicked, this,
            [this](bool on) { m_store.changeFilter(m_server, {.action = Action::SetResources, .on = on}); });
    connect(m_prompts, &SwitchButton::clicked, this,
            [this](bool on) { m_store.changeFilter(m_server, {.action = Action::SetPrompts, .on = on}); });
    connect(&store, &ServerStore::serverChanged, this, &RuleEditor::refresh);
}

void RuleEditor::setUpList()
{
    new FilterRuleDelegate(*m_list, m_rules);
    m_list->planColumns({{0}});
    m_list->horizontalHeader()->hide();
    m_list->setMinimumHeight(metrics::pillHeight());
    m_list->setAccessibleDescription(tr("Enter edits a rule, and Delete removes it."));
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addAction(tr("Remove"), QKeySequence::Delete, this, [this] { m_rules.drop(m_list->selectedRows()); })
        ->setShortcutContext(Qt::WidgetShortcut);
    connect(m_list, &TableView::activated, this, [this](const QModelIndex &index) {
        if (const RuleListModel::Rule rule = m_rules.rules()[index.row()]; !rule.idle)
            startEditing(rule.text);
    });
}

void RuleEditor::showServer(const QString &name)
{
    m_server = name;
    m_editedRule.clear();
    m_field->clear();
    refresh();
}

void RuleEditor::refresh()
{
    const ServerView *view = m_store.find(m_server);
    if (!view)
        return;
    const ToolFilter &filter = view->status.filter;
    m_mode->setCurrent(filter.include ? 1 : 0);
    m_laterTools->setText(filter.include ? tr("Others disabled") : tr("Others enabled"));
    m_field->setPlaceholderText(filter.include ? tr("Enable a name or pattern…") : tr("Disable a name or pattern…"));
    const auto showSwitch = [&](SwitchButton *button, bool on, const QString &capability, const QString &tools,
                                const QString &absence) {
        const bool offered = view->status.identity.capabilities.contains(capability);
        button->setChecked(on && offered);
        button->setEnabled(offered);
        button->setToolTip(offered ? tools : absence);
    };
    showSwitch(m_resources, filter.resources, "resources", tr("list_resources and read_resource"),
               tr("This server has no resources"));
    showSwitch(m_prompts, filter.prompts, "prompts", tr("list_prompts and get_prompt"),
               tr("This server has no prompts"));
}

void RuleEditor::chooseMode(bool allowlist)
{
    refresh(); // The control shows the new mode only once that is written.
    if (allowlist == m_rules.isAllowlist())
        return;
    const BulkEdit edit{allowlist ? BulkAction::UseAllowlist : BulkAction::UseBlocklist, {{m_server, {}}}};
    if (allowlist) {
        m_store.editTools(edit);
        return;
    }
    ask(this, tr("Enable new tools without asking?"),
        tr("The same tools stay enabled. But with a blocklist, a tool that %1 adds later is enabled as soon as it appears, unless a rule matches it.")
            .arg(m_server),
        {{"confirmBlocklist", tr("Use a blocklist"), [this, edit] { m_store.editTools(edit); }, Choice::Risky}});
}

void RuleEditor::startEditing(const QString &rule)
{
    m_editedRule = rule;
    m_field->setText(rule);
    if (isVisible())
        m_field->setFocus();
}

void RuleEditor::commitRule()
{
    using Action = FilterChange::Action;
    const QString rule = m_field->text().trimmed();
    if (!rule.isEmpty() && !m_editedRule.isEmpty())
        m_store.changeFilter(m_server, {Action::ReplaceRule, {m_editedRule, rule}});
    else if (!rule.isEmpty())
        m_store.changeFilter(m_server, {m_rules.isAllowlist() ? Action::AddInclude : Action::AddExclude, {rule}});
    startEditing({});
}

} // namespace patchbay

#include "ui/tools/rulebar.h"

#include "models/common/format.h"
#include "ui/theme/metrics.h"
#include "ui/theme/painting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layouts.h"

#include <QAction>
#include <QComboBox>
#include <QKeyEvent>
#include <QListView>
#include <QPainter>

namespace patchbay {
namespace {

using Action = FilterChange::Action;
enum Mode { AllExcept, OnlyThese };

constexpr int crossWidth = 24;
constexpr int maxTextLength = 220;

} // namespace

RuleBar::RuleBar(ServerStore &store)
    : m_store(store)
    , m_rules(new RuleListModel(store, this))
    , m_layout(new FlowLayout(this))
    , m_mode(new QComboBox)
    , m_more(pushButton("moreRules", {}))
    , m_field(new QLineEdit)
{
    m_mode->setObjectName("filterMode");
    m_mode->setAccessibleName(tr("Filter mode"));
    m_mode->addItems({tr("Expose all, except"), tr("Expose only these")});
    m_field->setObjectName("ruleField");
    m_field->setAccessibleName(tr("Rule"));
    m_field->setMinimumWidth(160);
    m_field->setMaximumWidth(360);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_mode, m_more, m_field})
        m_layout->addWidget(widget);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Minimum);
    m_more->hide();

    m_field->setTextMargins(space::tiny + 2, 0, space::tiny, 0);
    connect(escapeAction(m_field), &QAction::triggered, this, &RuleBar::stopEditing);
    connect(m_field, &QLineEdit::textChanged, this,
            [this](const QString &text) { emit previewChanged(text.trimmed()); });
    connect(m_field, &QLineEdit::returnPressed, this, &RuleBar::commitRule);
    connect(m_mode, &QComboBox::activated, this, &RuleBar::chooseMode);
    connect(m_more, &QPushButton::clicked, this, &RuleBar::showAllRules);
    connect(m_rules, &RuleListModel::modelReset, this, &RuleBar::rebuildChips);
}

const ServerStatus *RuleBar::status() const
{
    const ServerView *view = m_store.find(m_server);
    return view ? &view->status : nullptr;
}

void RuleBar::showServer(const QString &name)
{
    m_server = name;
    stopEditing();
    m_rules->showServer(name);
    updateMode();
}

void RuleBar::updateMode()
{
    const bool including = status() && status()->filter.include;
    m_mode->setCurrentIndex(including ? OnlyThese : AllExcept);
    m_field->setPlaceholderText(including ? tr("Expose name or pattern…") : tr("Hide name or pattern…"));
}

void RuleBar::rebuildChips()
{
    constexpr int maxChips = 5;
    for (QWidget *chip : std::exchange(m_chips, {})) {
        if (chip->hasFocus())
            m_field->setFocus();
        chip->setObjectName({});
        chip->hide();
        m_layout->removeWidget(chip);
        chip->deleteLater();
    }
    const QList<RuleListModel::Rule> &rules = m_rules->rules();
    for (int row = 0; row < std::min<qsizetype>(rules.size(), maxChips); ++row) {
        auto *chip = new RuleChip(rules[row]);
        m_layout->insertWidget(row + 1, chip);
        m_chips.append(chip);
        connect(chip, &RuleChip::removeRequested, this, [this, row] { m_rules->drop({row}); });
        if (!rules[row].idle)
            connect(chip, &RuleChip::clicked, this, [this, rule = rules[row].text] { startEditing(rule); });
    }
    tabInLayoutOrder(this);
    m_more->setText(tr("%L1 more…").arg(rules.size() - maxChips));
    m_more->setVisible(rules.size() > maxChips);
    updateMode();
}

void RuleBar::chooseMode(int index)
{
    const bool including = status()->filter.include.has_value();
    updateMode();
    if (index == OnlyThese && !including) {
        m_store.changeFilter(m_server, {Action::UseOnlyThese});
    } else if (index == AllExcept && including) {
        ask(this, tr("Expose new tools without asking?"),
            tr("The tools that are exposed now stay the same. But with “all, except”, any tool that %1 adds later is exposed as soon as it appears.")
                .arg(m_server),
            {{"confirmAllExcept", tr("Expose all, except"),
              [this, server = m_server] { m_store.changeFilter(server, {Action::UseAllExcept}); }, Choice::Risky}});
    }
}

void RuleBar::startEditing(const QString &rule)
{
    m_editedRule = rule;
    m_field->setText(rule);
    m_field->setFocus();
}

void RuleBar::commitRule()
{
    const QString rule = m_field->text().trimmed();
    if (!rule.isEmpty() && !m_editedRule.isEmpty())
        m_store.changeFilter(m_server, {Action::ReplaceRule, {m_editedRule, rule}});
    else if (!rule.isEmpty())
        m_store.changeFilter(m_server, {status()->filter.include ? Action::AddInclude : Action::AddExclude, {rule}});
    stopEditing();
}

void RuleBar::stopEditing()
{
    m_editedRule.clear();
    m_field->clear();
}

void RuleBar::showAllRules()
{
    auto *dialog = new Dialog("rulesDialog", tr("Rules of %1").arg(m_server), this);
    auto *list = new QListView;
    list->setObjectName("ruleList");
    list->setAccessibleName(dialog->windowTitle());
    list->setModel(m_rules);
    list->setFont(fonts::fixed());
    list->setSpacing(2);
    list->setUniformItemSizes(true);
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QPushButton *remove = pushButton("removeRules", tr("Remove selected"));
    QPushButton *close = pushButton("close", tr("Close"));
    remove->setShortcut(QKeySequence::Delete);
    dialog->setLayout(
        column({plainLabel(dialog->windowTitle(), fonts::heading()), Wide{list}, row({remove, Stretch(), close})},
               space::medium, {space::page, space::page, space::page, space::page}));
    connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    connect(remove, &QPushButton::clicked, this, [this, list] {
        QList<int> rows;
        for (const QModelIndex &index : list->selectionModel()->selectedIndexes())
            rows.append(index.row());
        m_rules->drop(rows);
    });
    connect(list, &QListView::activated, this, [this, dialog](const QModelIndex &index) {
        if (const RuleListModel::Rule rule = m_rules->rules()[index.row()]; !rule.idle) {
            dialog->accept();
            startEditing(rule.text);
        }
    });
    dialog->resize(560, 480);
    dialog->open();
}

RuleChip::RuleChip(RuleListModel::Rule rule)
    : m_rule(std::move(rule))
{
    setObjectName("rule:" + m_rule.text);
    setAccessibleName(tr("Rule %1, %2").arg(m_rule.text, RuleListModel::remark(m_rule)));
    setAccessibleDescription(tr("Space edits it, and Delete removes it."));
    setToolTip(Format::plainToolTip(m_rule.text + u'\n' + RuleListModel::explanation(m_rule)));
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
}

int RuleChip::remarkWidth() const
{
    const QString remark = RuleListModel::remark(m_rule);
    return remark.isEmpty() ? 0 : QFontMetrics(fonts::secondary()).horizontalAdvance(remark) + space::control;
}

QSize RuleChip::sizeHint() const
{
    const int text = std::min(maxTextLength, QFontMetrics(fonts::fixed()).horizontalAdvance(m_rule.text.left(200)) + 2);
    return {space::control + text + remarkWidth() + crossWidth, metrics::controlHeight()};
}

QRect RuleChip::crossRect() const
{
    return {width() - crossWidth, 0, crossWidth, height()};
}

void RuleChip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Colors &colors = Colors::of(palette());
    const ToneColors &tone = colors[m_rule.isUnused() ? Tone::Attention : Tone::Neutral];
    const QRect chip = rect().adjusted(0, 2, 0, -2);
    paintPanel(painter, chip, metrics::controlRadius, tone.fill);
    const QRect inside = chip.adjusted(space::control, 0, -crossWidth, 0);
    QFont font = fonts::fixed();
    font.setStrikeOut(m_rule.idle);
    paintText(painter, inside.adjusted(0, 0, -remarkWidth(), 0), m_rule.text,
              {font, m_rule.isUnused() || m_rule.idle ? tone.text : colors.text, Qt::AlignLeft, Qt::ElideMiddle});
    paintText(painter, inside, RuleListModel::remark(m_rule), {fonts::secondary(), tone.text, Qt::AlignRight});
    paintIcon(painter, leadingSquare(crossRect().translated(6, 0), 12), "close", tone.text);
    if (hasFocus())
        paintFocusRing(painter, chip, metrics::controlRadius, colors);
}

void RuleChip::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace)
        emit removeRequested();
    else if (event->key() == Qt::Key_Return)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void RuleChip::mouseReleaseEvent(QMouseEvent *event)
{
    QAbstractButton::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && crossRect().contains(event->position().toPoint()))
        emit removeRequested();
}

} // namespace patchbay

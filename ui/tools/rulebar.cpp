#include "ui/tools/rulebar.h"

#include "models/common/format.h"
#include "ui/theme/metrics.h"
#include "ui/theme/painting.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"

#include <QKeyEvent>
#include <QPainter>

namespace patchbay {
namespace {

constexpr int crossWidth = 24;
constexpr int maxTextLength = 180;

} // namespace

RuleBar::RuleBar(RuleListModel &rules)
    : m_rules(rules)
    , m_mode(mutedLabel())
    , m_rest(mutedLabel())
    , m_edit(new LinkButton("editRules", tr("Edit rules")))
    , m_layout(row({Stretch(), m_mode, m_rest, m_edit}))
{
    m_mode->setObjectName("filterSummary");
    m_rest->setObjectName("moreRules");
    setLayout(m_layout);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(m_edit->sizeHint().width());
    connect(m_edit, &QPushButton::clicked, this, &RuleBar::editorToggled);
    connect(&rules, &RuleListModel::modelReset, this, &RuleBar::rebuildChips);
}

void RuleBar::setEditing(bool editing)
{
    m_edit->setText(editing ? tr("Close rules") : tr("Edit rules"));
    setMinimumWidth(m_edit->sizeHint().width());
    if (!editing && isVisible())
        m_edit->setFocus();
    fit();
}

void RuleBar::rebuildChips()
{
    constexpr int maxChips = 4;
    for (QWidget *chip : std::exchange(m_chips, {})) {
        if (chip->hasFocus())
            m_edit->setFocus();
        chip->setObjectName({});
        chip->hide();
        m_layout->removeWidget(chip);
        chip->deleteLater();
    }
    const QList<RuleListModel::Rule> &rules = m_rules.rules();
    for (int row = 0; row < std::min<qsizetype>(rules.size(), maxChips) && !rules[row].idle; ++row) {
        auto *chip = new RuleChip(rules[row]);
        m_layout->insertWidget(m_layout->indexOf(m_rest), chip);
        m_chips.append(chip);
        connect(chip, &RuleChip::removeRequested, this, [this, row] { m_rules.drop({row}); });
        connect(chip, &RuleChip::clicked, this, [this, rule = rules[row].text] { emit ruleChosen(rule); });
    }
    tabInLayoutOrder(parentWidget());
    fit();
}

void RuleBar::resizeEvent(QResizeEvent *)
{
    fit();
}

/// Shows as many chips as there is room for, and counts the rest.
void RuleBar::fit()
{
    const int count = int(std::ranges::count(m_rules.rules(), false, &RuleListModel::Rule::idle));
    const auto widthOf = [](const QWidget *widget) { return widget->sizeHint().width() + space::control; };
    m_mode->setText(count == 0 && !m_rules.isAllowlist() ? tr("No rules")
                                                         : RuleListModel::modeName(m_rules.isAllowlist()));
    m_rest->setText(tr("+%L1").arg(count));
    int room = width() - m_edit->sizeHint().width() - widthOf(m_mode);
    m_mode->setVisible(room >= 0);
    int shown = 0;
    for (bool fits = true; QWidget * chip : std::as_const(m_chips)) {
        fits = fits && widthOf(chip) + (shown + 1 < count ? widthOf(m_rest) : 0) <= room;
        chip->setVisible(fits);
        room -= fits ? widthOf(chip) : 0;
        shown += fits;
    }
    m_rest->setText(shown > 0 ? tr("+%L1").arg(count - shown) : tr("%Ln rule(s)", nullptr, count));
    m_rest->setVisible(shown < count && widthOf(m_rest) <= room);
}

RuleChip::RuleChip(RuleListModel::Rule rule)
    : m_rule(std::move(rule))
{
    setObjectName("rule:" + m_rule.text);
    setAccessibleName(tr("Rule %1, %2").arg(m_rule.text, RuleListModel::remark(m_rule)));
    setAccessibleDescription(tr("Press Space to edit, or Delete to remove."));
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
    return {space::control + text + remarkWidth() + crossWidth, metrics::pillHeight() + space::tiny};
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
    const QRect chip = rect().adjusted(0, 1, 0, -1);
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

#include "ui/theme/flatstyle.h"

#include "ui/theme/metrics.h"
#include "ui/theme/painting.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QElapsedTimer>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QProgressBar>
#include <QStyleOption>
#include <QTimer>
#include <QToolButton>

#include <cmath>
#include <numbers>

namespace patchbay {
namespace {

constexpr auto primaryProperty = "patchbayPrimary";
constexpr auto destructiveProperty = "patchbayDestructive";
constexpr auto invalidProperty = "patchbayInvalid";

bool has(const QWidget *widget, const char *property)
{
    return widget && widget->property(property).toBool();
}

bool showsFocus(const QStyleOption &option)
{
    return option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

/// Invalid for a button that is neither primary nor destructive.
QColor strongFill(const QWidget *button, const Colors &colors)
{
    if (has(button, destructiveProperty))
        return colors[Tone::Error].text;
    return has(button, primaryProperty) ? colors.accent : QColor();
}

void paintStrongButton(QPainter &painter, const QStyleOption &option, const QColor &fill)
{
    const Colors &colors = Colors::of(option.palette);
    const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
    paintPanel(painter, option.rect, metrics::controlRadius,
               fill.darker(option.state.testFlag(QStyle::State_Sunken) ? 120
                           : hovered                                   ? 110
                                                                       : 100));
    if (showsFocus(option))
        paintPanel(painter, option.rect.adjusted(2, 2, -2, -2), metrics::controlRadius - 2, Qt::transparent,
                   colors.onAccent);
}

/// Only fields have outlines. A flat button has no fill either, until it is pointed at.
void paintButton(QPainter &painter, const QStyleOption &option, bool flat)
{
    const Colors &colors = Colors::of(option.palette);
    const bool pressed = option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On);
    const bool hovered = option.state.testFlags(QStyle::State_Enabled | QStyle::State_MouseOver);
    if (!flat || pressed || hovered)
        paintPanel(painter, option.rect, metrics::controlRadius,
                   pressed || (hovered && !flat) ? colors.buttonHover : colors.button);
    if (showsFocus(option))
        paintFocusRing(painter, option.rect, metrics::controlRadius, colors);
}

void paintField(QPainter &painter, const QStyleOption &option, bool invalid)
{
    const Colors &colors = Colors::of(option.palette);
    const QColor outline = invalid                                        ? colors[Tone::Error].text
                           : option.state.testFlag(QStyle::State_Enabled) ? colors.outline
                                                                          : colors.line;
    paintPanel(painter, option.rect, metrics::controlRadius, colors.control, outline);
    if (option.state.testFlag(QStyle::State_HasFocus))
        paintFocusRing(painter, option.rect, metrics::controlRadius, colors);
}

void paintTab(QPainter &painter, const QStyleOptionTab &tab)
{
    const Colors &colors = Colors::of(tab.palette);
    const bool selected = tab.state.testFlag(QStyle::State_Selected);
    const QColor color = selected || tab.state.testFlag(QStyle::State_MouseOver) ? colors.text : colors.muted;
    paintText(painter, tab.rect, tab.text, {selected ? fonts::strong() : fonts::body(), color, Qt::AlignHCenter});
    if (selected)
        painter.fillRect(tab.rect.left() + space::control, tab.rect.bottom() - 1, tab.rect.width() - 2 * space::control,
                         2, colors.accent);
    if (showsFocus(tab))
        paintFocusRing(painter, tab.rect.adjusted(0, space::tiny, 0, -space::tiny), metrics::controlRadius, colors);
}

void paintHeader(QPainter &painter, const QStyleOptionHeader &header)
{
    constexpr int arrowSize = 12;
    const Colors &colors = Colors::of(header.palette);
    const bool first = header.position == QStyleOptionHeader::Beginning;
    const bool last = header.position == QStyleOptionHeader::End;
    const bool sorted = header.sortIndicator != QStyleOptionHeader::None;
    const QRect inside =
        header.rect.adjusted(first ? space::page : space::control, 0, last ? -space::page : -space::control, 0);
    const int width = paintText(painter, inside, header.text,
                                {fonts::secondary(), sorted ? colors.text : colors.muted, header.textAlignment});
    if (!sorted)
        return;
    const int left = header.textAlignment.testFlag(Qt::AlignRight) ? inside.right() - width - arrowSize - 2
                                                                   : inside.left() + width + 2;
    paintIcon(painter, leadingSquare(inside.translated(left - inside.left(), 0), arrowSize),
              header.sortIndicator == QStyleOptionHeader::SortDown ? "chevron-up" : "chevron-down", colors.text);
}

/// A busy bar asks for its next frame while it paints, so it costs nothing once it is hidden.
void paintProgress(QPainter &painter, const QStyleOptionProgressBar &bar, const QWidget *widget)
{
    constexpr int thickness = 6;
    const Colors &colors = Colors::of(bar.palette);
    const QRect track(bar.rect.left(), bar.rect.center().y() + 1 - thickness / 2, bar.rect.width(), thickness);
    QRect filled = track;
    if (bar.maximum > bar.minimum) {
        filled.setWidth(
            int(track.width() * (qint64(bar.progress) - bar.minimum) / (qint64(bar.maximum) - bar.minimum)));
    } else {
        constexpr qint64 period = 2400;
        QElapsedTimer clock;
        clock.start();
        const double angle = 2 * std::numbers::pi * double(clock.msecsSinceReference() % period) / period;
        filled.setWidth(track.width() / 4);
        filled.translate(int((track.width() - filled.width()) * (1 - std::cos(angle)) / 2), 0);
        if (auto *nextFrame = widget ? widget->findChild<QTimer *>() : nullptr; nextFrame && !nextFrame->isActive())
            nextFrame->start(std::chrono::milliseconds(33));
    }
    paintPanel(painter, track, thickness / 2, colors.line);
    if (filled.width() > 0)
        paintPanel(painter, filled, thickness / 2, colors.accent);
}

/// A field claims Undo and Redo even if nothing was typed in it. They should then act on the last edit of the config.
bool leavesToWindow(const QLineEdit &field, const QEvent &event)
{
    if (event.type() != QEvent::ShortcutOverride || field.isUndoAvailable() || field.isRedoAvailable())
        return false;
    const auto &key = static_cast<const QKeyEvent &>(event);
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
}

} // namespace

FlatStyle::FlatStyle()
    : QProxyStyle("Fusion")
{}

void FlatStyle::makePrimary(QWidget *button)
{
    button->setProperty(primaryProperty, true);
    button->setFont(fonts::strong());
}

void FlatStyle::makeDestructive(QWidget *button)
{
    button->setProperty(destructiveProperty, true);
    button->setFont(fonts::strong());
}

void FlatStyle::setInvalid(QWidget *field, bool invalid)
{
    field->setProperty(invalidProperty, invalid);
    field->update();
}

void FlatStyle::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    if (qobject_cast<QComboBox *>(widget) || qobject_cast<QAbstractSpinBox *>(widget)) {
        widget->setFocusPolicy(Qt::StrongFocus);
        widget->installEventFilter(this);
    } else if (qobject_cast<QLineEdit *>(widget)) {
        widget->installEventFilter(this);
    } else if (qobject_cast<QProgressBar *>(widget) && !widget->findChild<QTimer *>()) {
        auto *nextFrame = new QTimer(widget);
        nextFrame->setSingleShot(true);
        connect(nextFrame, &QTimer::timeout, widget, qOverload<>(&QWidget::update));
    }
}

/// A value that is only passed on the way must not edit the config. So the wheel scrolls whatever holds the control,
/// and a key that would step through a closed menu opens it.
bool FlatStyle::eventFilter(QObject *watched, QEvent *event)
{
    if (const auto *field = qobject_cast<QLineEdit *>(watched))
        return leavesToWindow(*field, *event);
    auto *menu = qobject_cast<QComboBox *>(watched);
    if (menu && !menu->isEditable() && event->type() == QEvent::KeyPress) {
        const auto *key = static_cast<const QKeyEvent *>(event);
        const bool moves = key->key() >= Qt::Key_Home && key->key() <= Qt::Key_PageDown;
        if (moves || (!key->text().isEmpty() && key->text().front().isPrint())) {
            menu->showPopup();
            return true;
        }
    }
    if (event->type() != QEvent::Wheel)
        return QProxyStyle::eventFilter(watched, event);
    event->ignore();
    return true;
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                              const QWidget *widget) const
{
    const Colors &colors = Colors::of(option->palette);
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    switch (element) {
    case PE_PanelButtonCommand:
        if (const QColor fill = strongFill(widget, colors); fill.isValid() && option->state.testFlag(State_Enabled))
            paintStrongButton(*painter, *option, fill);
        else
            paintButton(*painter, *option, button && button->features.testFlag(QStyleOptionButton::Flat));
        break;
    case PE_PanelButtonTool:
        paintButton(*painter, *option, true);
        break;
    case PE_PanelLineEdit:
    case PE_Frame:
        if (frame && frame->lineWidth > 0)
            paintField(*painter, *option, has(widget, invalidProperty));
        break;
    case PE_IndicatorCheckBox:
        paintCheckBox(*painter, option->rect, option->state.testFlag(State_On), option->state.testFlag(State_Enabled),
                      colors);
        break;
    case PE_IndicatorArrowDown:
        paintIcon(*painter, leadingSquare(option->rect.translated(-space::tiny, 0), 12), "chevron-down", colors.muted);
        break;
    case PE_FrameFocusRect:
        if (showsFocus(*option) && widget && widget->inherits("QCheckBox"))
            paintFocusRing(*painter, widget->rect(), metrics::controlRadius, colors);
        break;
    case PE_FrameTabBarBase:
        break;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                            const QWidget *widget) const
{
    const Colors &colors = Colors::of(option->palette);
    const QRect &rect = option->rect;
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(option);
    const auto *tab = qstyleoption_cast<const QStyleOptionTab *>(option);
    const auto *header = qstyleoption_cast<const QStyleOptionHeader *>(option);
    if (element == CE_PushButtonBevel && button && button->features.testFlag(QStyleOptionButton::Flat)) {
        paintButton(*painter, *option, true);
    } else if (element == CE_PushButtonLabel && button && strongFill(widget, colors).isValid()
               && option->state.testFlag(State_Enabled)) {
        QStyleOptionButton label = *button;
        label.palette.setColor(QPalette::ButtonText, colors.onAccent);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_TabBarTab && tab) {
        paintTab(*painter, *tab);
    } else if (element == CE_Header || element == CE_HeaderEmptyArea) {
        painter->fillRect(rect, colors.page);
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, colors.line);
        if (header)
            paintHeader(*painter, *header);
    } else if (const auto *bar = qstyleoption_cast<const QStyleOptionProgressBar *>(option)) {
        paintProgress(*painter, *bar, widget);
    } else if (element == CE_Splitter) {
        painter->fillRect(rect, colors.line);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                                   const QWidget *widget) const
{
    const Colors &colors = Colors::of(option->palette);
    if (control == CC_ComboBox) {
        paintField(*painter, *option, has(widget, invalidProperty));
        const QRect arrow = option->rect.adjusted(option->rect.width() - 12 - space::control, 0, 0, 0);
        paintIcon(*painter, leadingSquare(arrow, 12), "chevron-down", colors.muted);
    } else if (control == CC_ScrollBar) {
        painter->fillRect(option->rect, colors.page);
        const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3);
        paintPanel(*painter, handle, 3, option->state.testFlag(State_MouseOver) ? colors.muted : colors.disabled);
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                                  const QWidget *widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton:
        return {size.width() + 2 * space::medium, metrics::controlHeight()};
    case CT_ComboBox:
        return {size.width() + 3 * space::medium + space::tiny, metrics::controlHeight()};
    case CT_LineEdit:
        return {usual.width(), metrics::controlHeight()};
    case CT_TabBarTab:
        return {size.width() + space::tiny, metrics::controlHeight() + space::tiny};
    case CT_HeaderSection:
        return {usual.width(), metrics::pillHeight() + space::control};
    case CT_MenuItem:
        return usual + QSize(space::section, usual.height() > space::section ? space::control : 0);
    default:
        return usual;
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    if (element == SE_ShapedFrameContents && usual != option->rect) // Keeps the contents clear of the rounded corners.
        return option->rect.adjusted(space::tiny, space::tiny, -space::tiny, -space::tiny);
    const auto *field = qobject_cast<const QLineEdit *>(widget);
    return element == SE_LineEditContents && field && !field->findChild<QToolButton *>()
               ? usual.adjusted(space::tiny + 2, 0, -space::tiny, 0)
               : usual;
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                const QWidget *widget) const
{
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return option->rect.adjusted(space::medium - 1, 0, -space::page, 0);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return checkBoxSize;
    case PM_ScrollBarExtent:
        return space::medium;
    case PM_ScrollBarSliderMin:
        return 32;
    case PM_SplitterWidth:
        return 1;
    case PM_CheckBoxLabelSpacing:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return space::control;
    case PM_MenuVMargin:
        return space::tiny;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                         QStyleHintReturn *data) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_UnderlineShortcut:
    case SH_EtchDisabledText:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption *option, const QWidget *widget) const
{
    return icon == SP_LineEditClearButton ? themedIcon("close") : QProxyStyle::standardIcon(icon, option, widget);
}

} // namespace patchbay

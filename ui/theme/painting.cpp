#include "ui/theme/painting.h"

#include "core/base/text.h"
#include "ui/theme/metrics.h"

#include <QCache>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QStaticText>
#include <QTextBoundaryFinder>

namespace patchbay {
namespace {

constexpr int pillIconSize = 12;
constexpr int badgePadding = 6;

QPixmap tintedIcon(const QString &name, const QSize &pixels, const QColor &color)
{
    const QString key = QString("patchbay/%1/%2/%3").arg(name).arg(pixels.width()).arg(color.rgba());
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(":/icons/" + name + ".png").scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    QPainter painter(&pixmap);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(pixmap.rect(), color);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

class ThemedIconEngine final : public QIconEngine
{
public:
    explicit ThemedIconEngine(QString name)
        : m_name(std::move(name))
    {}

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        paintIcon(*painter, rect, m_name, colorFor(mode));
    }
    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        return tintedIcon(m_name, size, colorFor(mode));
    }
    QIconEngine *clone() const override { return new ThemedIconEngine(m_name); }

private:
    static QColor colorFor(QIcon::Mode mode)
    {
        const Colors &colors = Colors::of(QGuiApplication::palette());
        return mode == QIcon::Disabled ? colors.disabled : colors.muted;
    }

    QString m_name;
};

struct LineKey
{
    QString text;
    QFont font;
    int room;
    Qt::TextElideMode elision;

    bool operator==(const LineKey &) const = default;
    friend size_t qHash(const LineKey &key, size_t seed) { return qHashMulti(seed, key.text, key.room); }
};

/// Shaping text is most of what a table's repaint costs, and most of its text was there the last time.
const QStaticText &shapedLine(const LineKey &key)
{
    constexpr qsizetype maxLines = 2000;
    static std::optional<QCache<LineKey, QStaticText>> lines;
    if (!lines) {
        lines.emplace(maxLines);
        qAddPostRoutine([] { lines.reset(); }); // A font must not outlive the application.
    }
    if (const QStaticText *known = lines->object(key))
        return *known;

    const QString plain =
        withoutControls(key.text).replace(u'\n', u' ').replace(QChar::LineSeparator, u' ').replace(u'\t', "    ");
    auto *line = new QStaticText(QFontMetrics(key.font).elidedText(plain, key.elision, key.room));
    line->setTextFormat(Qt::PlainText);
    line->prepare({}, key.font);
    lines->insert(key, line);
    return *line;
}

void paintRounded(QPainter &painter, const QRect &rect, qreal radius, const QBrush &fill, const QPen &pen)
{
    const qreal inset = pen.style() == Qt::NoPen ? 0 : pen.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset);
    painter.restore();
}

} // namespace

void paintIcon(QPainter &painter, const QRect &rect, const QString &name, const QColor &color)
{
    painter.drawPixmap(rect, tintedIcon(name, rect.size() * painter.device()->devicePixelRatio(), color));
}

QIcon themedIcon(const QString &name)
{
    return QIcon(new ThemedIconEngine(name));
}

QRect leadingSquare(const QRect &rect, int size)
{
    return {rect.left(), rect.top() + (rect.height() - size) / 2, size, size};
}

void paintPanel(QPainter &painter, const QRect &rect, int radius, const QColor &fill, const QColor &outline)
{
    paintRounded(painter, rect, radius, fill, outline.isValid() ? QPen(outline, 1) : QPen(Qt::NoPen));
}

void paintFocusRing(QPainter &painter, const QRect &rect, int radius, const Colors &colors)
{
    paintRounded(painter, rect, radius, Qt::NoBrush, QPen(colors.accent, 2));
}

void paintSwitch(QPainter &painter, const QRect &rect, bool on, bool enabled, const Colors &colors)
{
    const int radius = rect.height() / 2;
    paintPanel(painter, rect, radius, !enabled ? colors.line : on ? colors.accent : colors.outline);
    const QRect knob(on ? rect.right() + 1 - rect.height() : rect.left(), rect.top(), rect.height(), rect.height());
    paintPanel(painter, knob.adjusted(3, 3, -3, -3), radius - 3, on && enabled ? colors.onAccent : colors.page);
}

void paintCheckBox(QPainter &painter, const QRect &rect, bool checked, bool enabled, const Colors &colors)
{
    constexpr int radius = 4;
    if (!checked) {
        paintPanel(painter, rect, radius, colors.control, enabled ? colors.outline : colors.line);
        return;
    }
    paintPanel(painter, rect, radius, enabled ? colors.accent : colors.disabled);
    paintIcon(painter, rect.adjusted(2, 2, -2, -2), "check", colors.onAccent);
}

int pillWidth(const QString &text, bool hasIcon)
{
    return QFontMetrics(fonts::secondary()).horizontalAdvance(text) + 1 + 2 * space::control
           + (hasIcon ? pillIconSize + space::tiny : 0);
}

void paintPill(QPainter &painter, const QRect &rect, const QString &text, const QString &icon, const ToneColors &colors)
{
    QRect pill = leadingSquare(rect, metrics::pillHeight());
    pill.setWidth(pillWidth(text, !icon.isEmpty()));
    paintPanel(painter, pill, pill.height() / 2, colors.fill);
    QRect inside = pill.adjusted(space::control, 0, 0, 0);
    if (!icon.isEmpty()) {
        paintIcon(painter, leadingSquare(inside, pillIconSize), icon, colors.text);
        inside.adjust(pillIconSize + space::tiny, 0, 0, 0);
    }
    paintText(painter, inside, text, {fonts::secondary(), colors.text});
}

void paintAvatar(QPainter &painter, const QRect &rect, const QString &title, const Colors &colors)
{
    // Red would read as a failure.
    constexpr std::array tones{Tone::Busy, Tone::Attention, Tone::Good, Tone::Neutral};
    const ToneColors &tone = colors[tones.at(qChecksum(title.toUtf8()) % tones.size())];
    QFont font = fonts::secondary();
    font.setWeight(QFont::DemiBold);
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, title);
    if (letters.toNextBoundary() == 1 && title.size() > 1 && title[0].script() == QChar::Script_Latin)
        letters.toNextBoundary();
    paintPanel(painter, rect, metrics::panelRadius, tone.fill);
    paintText(painter, rect, title.left(1).toUpper() + title.mid(1, letters.position() - 1),
              {font, tone.text, Qt::AlignHCenter, Qt::ElideNone});
}

int badgeWidth(const QString &text)
{
    return QFontMetrics(fonts::secondary()).horizontalAdvance(text) + 1 + 2 * badgePadding;
}

void paintBadge(QPainter &painter, const QRect &rect, const QString &text, const ToneColors &colors)
{
    QRect badge = leadingSquare(rect, QFontMetrics(fonts::secondary()).height() + 2);
    badge.setWidth(badgeWidth(text));
    paintPanel(painter, badge, space::tiny, colors.fill);
    paintText(painter, badge, text, {fonts::secondary(), colors.text, Qt::AlignHCenter});
}

int paintText(QPainter &painter, const QRect &rect, const QString &text, const TextStyle &style)
{
    constexpr qsizetype maxVisibleLength = 600; // Laying out more than any screen can show only costs time.
    const QStaticText &line = shapedLine({text.left(maxVisibleLength), style.font, rect.width(), style.elision});
    const QSize size(qCeil(line.size().width()), qRound(line.size().height()));
    const int spare = rect.width() - size.width();
    const int indent = style.alignment.testFlag(Qt::AlignRight)     ? spare
                       : style.alignment.testFlag(Qt::AlignHCenter) ? spare / 2
                                                                    : 0;
    painter.setFont(style.font);
    painter.setPen(style.color);
    painter.drawStaticText(rect.left() + indent, rect.top() + (rect.height() - size.height()) / 2, line);
    return size.width();
}

} // namespace patchbay

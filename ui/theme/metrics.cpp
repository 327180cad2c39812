#include "ui/theme/metrics.h"

#include <QFontDatabase>
#include <QFontInfo>
#include <QFontMetrics>
#include <QGuiApplication>

namespace patchbay {
namespace {

QFont derived(QFont font, qreal scale, QFont::Weight weight = QFont::Normal)
{
    font.setPointSizeF(QFontInfo(QGuiApplication::font()).pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

} // namespace

int metrics::controlHeight()
{
    return std::max(32, QFontMetrics(fonts::body()).height() + space::medium);
}

int metrics::pillHeight()
{
    return std::max(22, QFontMetrics(fonts::secondary()).height() + space::tiny);
}

QFont fonts::body()
{
    return QGuiApplication::font();
}

QFont fonts::title()
{
    return derived(body(), 1.5, QFont::DemiBold);
}

QFont fonts::heading()
{
    return derived(body(), 1.15, QFont::DemiBold);
}

QFont fonts::strong()
{
    return derived(body(), 1, QFont::DemiBold);
}

QFont fonts::secondary()
{
    return derived(body(), 0.9);
}

QFont fonts::fixed()
{
    return derived(QFontDatabase::systemFont(QFontDatabase::FixedFont), 0.9);
}

} // namespace patchbay

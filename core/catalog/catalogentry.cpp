#include "core/catalog/catalogentry.h"

#include <QLocale>

namespace patchbay {

QString CatalogText::toString() const
{
    return !chinese.isEmpty() && QLocale().script() == QLocale::SimplifiedHanScript ? chinese : english;
}

QString Runtime::title() const
{
    switch (kind) {
    case Kind::None:
        break;
    case Kind::Node:
        return "Node.js";
    case Kind::Uv:
        return "uv";
    case Kind::Docker:
        return "Docker";
    }
    return {};
}

} // namespace patchbay

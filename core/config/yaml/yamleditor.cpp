#include "core/config/yaml/yamleditor.h"

#include "core/config/yaml/yamlsplicer.h"

namespace patchbay {
namespace {

Result<YamlDocument> verified(const QByteArray &text, const YamlValue &wanted, const Message &obstacle)
{
    Result<YamlDocument> edited = parseYaml(text);
    if (edited && edited->root.value == wanted)
        return edited;
    if (!edited && edited.error().kind == ErrorKind::OverLimit)
        return Error{ErrorKind::EditRefused,
                     Message::tr("The edit would pass a limit at %1").arg(edited.error().message)};
    if (!obstacle.isEmpty())
        return Error{ErrorKind::EditRefused, obstacle};
    return Error{
        ErrorKind::EditRefused,
        Message::tr(
            "This part of the file is written in a way that Patchbay cannot change without touching something else. Make the change in an editor.")};
}

YamlValue withKeyRenamed(YamlValue map, const QStringList &path, const QString &newKey)
{
    if (path.size() == 1)
        map.rename(path.first(), newKey);
    else
        map.set(path.first(), withKeyRenamed(map[path.first()], path.sliced(1), newKey));
    return map;
}

} // namespace

Result<YamlDocument> editYaml(const YamlDocument &document, const YamlValue &wanted)
{
    YamlSplicer splicer(document);
    splicer.become(wanted);
    return verified(splicer.result(), wanted, splicer.obstacle());
}

Result<YamlDocument> renameYamlKey(const YamlDocument &document, const QStringList &path, const QString &newKey)
{
    YamlSplicer splicer(document);
    splicer.renameKey(path, newKey);
    return verified(splicer.result(), withKeyRenamed(document.root.value, path, newKey), splicer.obstacle());
}

} // namespace patchbay

#include "core/connect/configtext.h"

#include "core/base/bytes/rawjson.h"
#include "core/base/limits.h"
#include "core/config/yaml/textlines.h"

namespace patchbay {
namespace {

/// A table of TOML need not be written, and then goes with its last key.
YamlValue withoutEmptyMap(YamlValue root, const QString &key)
{
    if (root[key] == YamlValue::map())
        root.remove(key);
    return root;
}

Status checkBytes(const QByteArray &text, qsizetype maxBytes)
{
    if (text.size() > maxBytes) {
        return Error{ErrorKind::OverLimit,
                     Message::tr("The file is larger than the limit of %1 MiB. Make the change in an editor.")
                         .arg(maxBytes / limits::mebibyte)};
    }
    if (text.startsWith("\xFF\xFE") || text.startsWith("\xFE\xFF") || text.left(2).contains('\0'))
        return errorOnLine(1, Message::tr("this is UTF-16 text. Save the file as UTF-8."));
    if (text.isValidUtf8())
        return Done{};
    qsizetype start = 0;
    for (qsizetype end = text.indexOf('\n'); end >= 0 && QByteArrayView(text).sliced(start, end - start).isValidUtf8();
         end = text.indexOf('\n', start))
        start = end + 1;
    return errorOnLine(lineAt(text, start), Message::tr("this is not UTF-8 text. Save the file as UTF-8."));
}

} // namespace

Result<ConfigText::Pointer> ConfigText::open(const KnownAgent &agent, const QByteArray &text)
{
    using enum KnownAgent::Syntax;
    const bool isJson = agent.syntax == Json || agent.syntax == JsonWithComments;
    // Claude Code keeps its state in the same file.
    if (const Status checked = checkBytes(text, isJson ? 256 * limits::mebibyte : limits::configBytes); !checked)
        return checked.error();
    if (agent.format == KnownAgent::Format::Gemini && contentStartOf(text) > 0) {
        return errorOnLine(
            1, Message::tr("this agent cannot read a file that starts with a BOM. Save it as UTF-8 without one."));
    }
    Pointer config = isJson ? makeJsonConfig(agent) : agent.syntax == Toml ? makeTomlConfig() : makeYamlConfig();
    const Result<YamlValue> root = config->read(text);
    if (!root)
        return root.error();
    if (!root->isMap())
        return errorOnLine(root->line(), Message::tr("the file must hold a map of settings. Fix it in an editor."));
    if (const YamlValue servers = (*root)[agent.serversKey]; !servers.isNull() && !servers.isMap()) {
        return errorOnLine(
            servers.line(),
            Message::tr("“%1” must be a map from names to servers. Fix it in an editor.").arg(agent.serversKey));
    }
    config->m_text = text;
    config->m_root = *root;
    return config;
}

YamlValue ConfigText::value(const QStringList &path) const
{
    YamlValue found = m_root;
    for (const QString &key : path)
        found = found[key];
    return found;
}

bool ConfigText::contains(const QStringList &path) const
{
    return value(path.first(path.size() - 1)).contains(path.last());
}

Status ConfigText::set(const QStringList &path, const YamlValue &wanted)
{
    if (contains(path) && value(path) == wanted)
        return Done{};
    const YamlValue root = m_root.with(path, wanted);
    qsizetype depth = 1;
    while (depth < path.size() && value(path.first(depth)).isMap())
        ++depth;
    return accept(textWith(path.first(depth), YamlValue().with(path.sliced(depth), wanted), root), root, path.first());
}

Status ConfigText::remove(const QStringList &map, const QStringList &keys)
{
    YamlValue rest = value(map);
    QStringList present;
    for (const QString &key : keys) {
        if (rest.contains(key)) {
            present.append(key);
            rest.remove(key);
        }
    }
    if (present.isEmpty())
        return Done{};
    const YamlValue root = m_root.with(map, rest);
    return accept(textWithout(map, present, root), root, map.value(0));
}

Status ConfigText::restore(const QStringList &map, const QStringList &keys, const ConfigText &from)
{
    const YamlValue source = from.value(map);
    YamlValue wanted = value(map);
    QStringList missing;
    for (const QString &key : source.keys()) {
        if (keys.contains(key) && !wanted.contains(key)) {
            missing.append(key);
            wanted.set(key, source[key]);
        }
    }
    if (missing.isEmpty())
        return Done{};

    if (value(map).keys().isEmpty()) {
        // A member for the time being gives the map its place and its layout.
        QString placeholder = "placeholder";
        while (source.contains(placeholder))
            placeholder += u'_';
        Status status = set(map + QStringList{placeholder}, YamlValue().with({placeholder}, YamlValue::boolean(true)));
        if (status)
            status = restore(map, missing, from);
        return status ? remove(map, {placeholder}) : status;
    }
    if (accept(textWithCopies(map, missing, from), m_root.with(map, wanted), map.value(0)))
        return Done{};
    // The map is now written in a form that their text does not fit.
    for (const QString &key : std::as_const(missing)) {
        if (const Status added = set(map + QStringList{key}, source[key]); !added)
            return added;
    }
    return Done{};
}

Status ConfigText::accept(const Result<QByteArray> &proposal, const YamlValue &root, const QString &editedKey)
{
    if (!proposal)
        return proposal.error();
    const Result<YamlValue> meaning = read(*proposal);
    if (meaning && withoutEmptyMap(*meaning, editedKey) == withoutEmptyMap(root, editedKey)) {
        m_text = *proposal;
        m_root = *meaning;
        return Done{};
    }
    if (const Result<YamlValue> again = read(m_text); !again)
        return again.error();
    return Error{
        ErrorKind::EditRefused,
        Message::tr(
            "This part of the file is written in a way that Patchbay cannot change without touching something else. Make the change in an editor.")};
}

QByteArray scalarLiteral(const YamlValue &value)
{
    if (value.kind() == YamlValue::Kind::Text)
        return RawJson::string(value.toText()).toByteArray().replace('\x7F', "\\u007f");
    return value.isNull() ? "null" : value.toText().toUtf8();
}

} // namespace patchbay

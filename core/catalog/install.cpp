#include "core/catalog/install.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/catalog/entrytemplate.h"
#include "core/config/edit/secretmover.h"
#include "core/config/sandbox/wrappedentry.h"
#include "core/config/yaml/yamlemitter.h"

#include <QDir>
#include <QRegularExpression>

namespace patchbay {

namespace {

/// No message quotes the value, unless it is a folder.
Result<QString> checkedValue(const CatalogInput &input, const QString &value, const QString &userHome)
{
    constexpr qsizetype maxLength = 16 * 1024;
    static const QRegularExpression control(R"([\x00-\x1f\x7f])");
    const auto wrong = [&](const Message &cause) { return Error{ErrorKind::BadInput, cause.arg(input.name)}; };
    if (value.isEmpty())
        return input.needsValue() ? Result<QString>(wrong(Message::tr("“%1” needs a value."))) : value;
    if (value.size() > maxLength)
        return wrong(Message::tr("The value of “%1” is too long. Check what you pasted."));
    if (value.contains(control))
        return wrong(Message::tr("The value of “%1” holds a line break or a control character. Remove it."));
    if (isVariableReference(value) && input.kind != CatalogInput::Kind::Switch)
        return value;
    if (value.contains("${"))
        return wrong(Message::tr(
            "The value of “%1” contains “${”, which would be read as a variable. Give another value, or one whole ${NAME}."));
    const QStringList choices = input.kind == CatalogInput::Kind::Switch ? QStringList{"true", "false"} : input.choices;
    if (!choices.isEmpty() && !choices.contains(value))
        return Error{ErrorKind::BadInput,
                     Message::tr("“%1” must be one of: %2.").arg(input.name).arg(choices.join(", "))};
    if (input.kind == CatalogInput::Kind::Folder)
        return existingFolder(value, userHome);
    return input.kind == CatalogInput::Kind::Text ? expandTilde(value, userHome) : value;
}

Result<InputValues> checkedValues(const Installation &installation, const QString &userHome)
{
    QStringList names;
    for (const CatalogInput &input : installation.entry.inputs)
        names.append(input.name);
    InputValues values;
    for (const auto &[name, value] : installation.values) {
        if (!names.contains(name)) {
            const Message cause =
                names.isEmpty() ? Message::tr("%1 takes no inputs.") : Message::tr("%1 has no such input. It has: %2.");
            return Error{ErrorKind::BadInput, cause.arg(installation.entry.id).arg(names.join(", "))};
        }
        if (values.contains(name))
            return Error{ErrorKind::BadInput, Message::tr("“%1” is given twice, and takes one value.").arg(name), name};
        values[name] = value.trimmed();
    }
    for (const CatalogInput &input : installation.entry.inputs) {
        const Result<QString> value = checkedValue(input, values.value(input.name), userHome);
        if (!value)
            return Error{ErrorKind::BadInput, value.error().message, input.name};
        values[input.name] = *value;
    }
    return values;
}

struct FilledEntry
{
    DraftEdit edit;
    VariableChanges variables;
    QList<Message> warnings;
};

Result<FilledEntry> filledEntry(const ConfigContents &contents, const Installation &installation)
{
    const CatalogEntry &entry = installation.entry;
    const Result<InputValues> values =
        entry.refusal.isEmpty() ? checkedValues(installation, contents.environment.userHome()) : InputValues();
    if (!values)
        return values.error();
    SecretMover mover(contents, installation.name, installation.name, {});
    Result<YamlValue> config = fillTemplate(entry, *values, [&](const CatalogInput &input, QString value) {
        if (input.kind == CatalogInput::Kind::Secret)
            return mover.keep(input.name, value);
        // Such as the password in a database's URL, which nobody has marked.
        const bool isTyped = input.kind == CatalogInput::Kind::Text && value != input.defaultValue;
        const QList<SecretSpan> spans = isTyped ? findSecrets({}, value) : QList<SecretSpan>();
        for (auto span = spans.crbegin(); span != spans.crend(); ++span)
            value.replace(span->start, span->length, mover.keep(input.name, value.sliced(span->start, span->length)));
        return value;
    });
    if (!config)
        return config.error();
    if (const std::optional<SandboxPolicy> sandbox = filledSandbox(entry, *values); sandbox && installation.sandboxed)
        config = withWrapper(*config, newWrapper(*sandbox, installation.name, *config, contents.environment));
    return FilledEntry{{.draft = draftOf(installation.name, *config), .otherKeys = yamlTextOf(*config)},
                       mover.variables(),
                       exposureWarnings(entry, *values)};
}

ConfigContents withoutEntry(const ConfigContents &contents, const QString &name)
{
    return {withEntryChanged(contents.root, {name}), contents.environment};
}

/// Whether the config has this very entry, on or off, sandboxed or not, with the same secrets.
bool isInstalled(const ConfigContents &contents, const FilledEntry &filled)
{
    const QString &name = filled.edit.draft.name;
    const Result<YamlValue> found = findEntry(contents, name);
    if (!found)
        return false;
    for (const auto &[variable, value] : filled.variables.asKeyValueRange()) {
        if (contents.environment.value(variable) != value)
            return false;
    }
    const Result<EntryChange> planned = planDraft(withoutEntry(contents, name), filled.edit);
    if (!planned)
        return false;
    YamlValue wanted = withoutWrapper(*planned->value);
    if (found->contains("enabled"))
        wanted.set("enabled", (*found)["enabled"]);
    return wanted == withoutWrapper(*found);
}

} // namespace

Result<EntryChange> planInstall(const ConfigContents &contents, const Installation &installation)
{
    const Result<FilledEntry> filled = filledEntry(contents, installation);
    if (!filled)
        return filled.error();
    if (isInstalled(contents, *filled))
        return EntryChange{installation.name, *findEntry(contents, installation.name)};
    Result<EntryChange> change = planDraft(contents, filled->edit);
    if (change)
        change->variables = filled->variables;
    return change;
}

Result<EntryPreview> previewInstall(const ConfigContents &contents, const Installation &installation)
{
    const Result<FilledEntry> filled = filledEntry(contents, installation);
    if (!filled)
        return filled.error();
    const bool isThere = isInstalled(contents, *filled);
    ConfigContents withSecrets = isThere ? withoutEntry(contents, installation.name) : contents;
    for (const auto &[name, value] : filled->variables.asKeyValueRange())
        withSecrets.environment.dotEnv[name] = value.value_or(QString());
    Result<EntryPreview> preview = previewOf(withSecrets, filled->edit);
    if (preview) {
        preview->variables = filled->variables.keys();
        preview->problems += filled->warnings;
        preview->sameAs = isThere ? installation.name : QString();
    }
    return preview;
}

Result<QString> existingFolder(const QString &path, const QString &userHome)
{
    const QString folder = QDir::cleanPath(expandTilde(path, userHome));
    if (!QDir::isAbsolutePath(folder) || folder.startsWith(u':'))
        return Error{
            ErrorKind::BadInput,
            Message::tr("Give the whole path of the folder “%1”, or start it with ~/.").arg(excerpt(path, 200))};
    if (!QFileInfo(folder).isDir())
        return Error{ErrorKind::BadInput,
                     Message::tr("There is no folder %1. Create it, or choose another.").arg(excerpt(folder, 200))};
    return folder;
}

} // namespace patchbay

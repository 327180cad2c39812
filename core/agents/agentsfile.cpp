#include "core/agents/agentsfile.h"

#include "core/agents/accesschange.h"
#include "core/agents/agentsyaml.h"
#include "core/base/limits.h"
#include "core/base/linediff.h"
#include "core/config/yaml/yamlemitter.h"
#include "core/storage/files.h"

namespace patchbay {

namespace {

/// A null `value` removes the key.
YamlValue withValueAt(YamlValue root, const QStringList &path, const YamlValue &value)
{
    const YamlValue inner = path.size() == 1 ? value : withValueAt(root[path.first()], path.sliced(1), value);
    if (inner.isNull())
        root.remove(path.first());
    else
        root.set(path.first(), inner);
    return root;
}

/// `typed` with the differences between `before` and `after`, and the rest as the user has spelt it.
YamlValue withDifferences(YamlValue typed, const YamlValue &before, const YamlValue &after)
{
    if (!typed.isMap() || !after.isMap())
        return after;
    for (const QString &key : before.keys()) {
        if (!after.contains(key))
            typed.remove(key);
    }
    for (const QString &key : after.keys()) {
        if (!before.contains(key) || before[key] != after[key])
            typed.set(key, withDifferences(typed[key], before[key], after[key]));
    }
    return typed;
}

} // namespace

bool AgentsRecord::isStillApplied(const YamlValue &current) const
{
    return current.at(path) == after;
}

QStringList AgentsRecord::maskedDiff() const
{
    const auto linesOf = [this](const YamlValue &value) {
        Result<AgentsConfig> config = readAgentsYaml(withValueAt({}, path, value));
        if (!config || value.isNull())
            return QStringList();
        for (ToolOverride &override : config->overrides)
            override = override.masked();
        return QString::fromUtf8(yamlTextOf(agentsYamlOf(*config)[path.first()])).split(u'\n', Qt::SkipEmptyParts);
    };
    constexpr qsizetype maxLines = 2000;
    return diffLines(linesOf(before), linesOf(after)).mid(0, maxLines);
}

Result<AgentsFile::State> AgentsFile::parse(const QByteArray &text) const
{
    const Result<YamlDocument> document = parseYaml(text);
    const Result<AgentsConfig> config = document ? readAgentsYaml(document->root.value) : document.error();
    if (config)
        return State{*document, *config};
    const Message cause = Message::tr("%1, %2 The file is left as it is, and agents get nothing until it is fixed.");
    return Error{ErrorKind::BrokenConfig, cause.arg(path()).arg(config.error().message)};
}

AgentsConfig AgentsFile::read() const
{
    const Result<FileContent> content = readFile(path(), limits::configBytes);
    if (!content)
        return {.error = content.error(), .hidesOverrides = true};
    const QByteArray text = content->value_or(QByteArray());
    const Result<State> state = parse(text);
    if (state)
        return state->config;
    // Text with a zero byte is in an encoding in which the word cannot be looked for.
    return {.error = state.error(), .hidesOverrides = text.toLower().contains("overrid") || text.contains('\0')};
}

Result<AgentsRecord> AgentsFile::edit(const QStringList &place, const AgentsPlanner &plan) const
{
    return edit(place, plan, std::nullopt);
}

Result<AgentsRecord> AgentsFile::edit(const QStringList &place, const AgentsPlanner &plan,
                                      const std::optional<TextHunk> &preferredBytes) const
{
    if (const Status folder = makePrivateFolder(m_folder); !folder)
        return folder.error();
    const Result<FileLock> lock = FileLock::acquire(path() + ".lock", std::chrono::seconds(10));
    const Result<FileContent> content = lock ? readFile(path(), limits::configBytes) : lock.error();
    if (!content)
        return content.error();
    const Result<State> state = parse(content->value_or(yamlTextOf(agentsYamlOf({}))));
    if (!state)
        return state.error();

    AgentsConfig wanted = state->config;
    if (const Status planned = plan(wanted); !planned)
        return planned.error();
    const YamlValue before = agentsYamlOf(state->config);
    const YamlValue after = agentsYamlOf(wanted);
    AgentsRecord record{place, before.at(place), after.at(place)};
    if (before == after)
        return record;

    const auto meansWhatIsWanted = [&](const QByteArray &text) {
        const Result<State> reread = parse(text);
        return reread && agentsYamlOf(reread->config) == after;
    };
    std::optional<QByteArray> text = preferredBytes ? preferredBytes->appliedTo(state->document.text) : std::nullopt;
    if (!text || !meansWhatIsWanted(*text)) {
        const Result<YamlDocument> edited =
            editYaml(state->document, withDifferences(state->document.root.value, before, after));
        if (!edited)
            return edited.error();
        text = edited->text;
    }
    if (text->size() > limits::configBytes || !meansWhatIsWanted(*text))
        return Error{ErrorKind::EditRefused,
                     Message::tr("%1 could not be read after this change, so it is left as it is.").arg(path())};

    const Result<bool> written = replaceFileIf(path(), *text, [&] {
        const Result<FileContent> now = readFile(path(), limits::configBytes);
        return now && *now == *content;
    });
    if (!written)
        return written.error();
    if (!*written)
        return Error{ErrorKind::EditRefused,
                     Message::tr("Another program keeps rewriting %1. Try again when it is done.").arg(path())};
    record.hunk = TextHunk::between(state->document.text, *text);
    return record;
}

Status AgentsFile::undo(const AgentsRecord &record, const QStringList &servers) const
{
    const auto plan = [&](AgentsConfig &config) -> Status {
        const YamlValue current = agentsYamlOf(config);
        const Result<AgentsConfig> former = readAgentsYaml(withValueAt(current, record.path, record.before));
        if (!former || !record.isStillApplied(current)) {
            const Message cause = Message::tr("“%1” has changed since that edit, so the edit cannot be undone.");
            return Error{ErrorKind::EditOutdated, cause.arg(record.path.last())};
        }
        const Result<AgentsConfig> restored = readAgentsYaml(withValueAt({}, record.path, record.before));
        const Result<AgentsConfig> replaced = readAgentsYaml(withValueAt({}, record.path, record.after));
        for (const QString &server : restored ? restored->missingServers(servers) : QStringList()) {
            if (!replaced || !replaced->missingServers(servers).contains(server))
                return Error{
                    ErrorKind::EditOutdated,
                    Message::tr(
                        "That would bring back rules for “%1”, which is no longer in the config. First undo its rename or removal.")
                        .arg(server)};
        }
        config = *former;
        return Done{};
    };
    const Result<AgentsRecord> undone = edit(record.path, plan, record.hunk.reversed());
    return undone ? Status(Done{}) : undone.error();
}

Status AgentsFile::followRename(const QString &server, const QString &newName, const QStringList &servers) const
{
    const Result<AgentsRecord> edited = edit({}, [&](AgentsConfig &config) {
        config = withServersSwapped(config, server, newName, servers);
        return Done{};
    });
    return edited ? Status(Done{}) : edited.error();
}

} // namespace patchbay

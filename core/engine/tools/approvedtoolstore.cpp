#include "core/engine/tools/approvedtoolstore.h"

#include "core/base/bytes/maskedjson.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/linediff.h"
#include "core/base/logging.h"
#include "core/config/filter/toolnames.h"

#include <QMap>
#include <QStringBuilder>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

/// What a model reads of a tool, as lines in which the order of keys plays no part.
QStringList readableLines(const QByteArray &definition)
{
    const Result<Json> parsed = parseJson(definition);
    if (!parsed)
        return {};
    QStringList lines;
    for (const char *key : {"title", "description", "annotations", "inputSchema", "outputSchema"}) {
        const Json &value = member(*parsed, key);
        if (value.is_null())
            continue;
        const QString text = value.is_string() ? textOf(value) : QString::fromStdString(nlohmann::json(value).dump(2));
        lines.append(QString(key) + u':');
        for (const QString &line : text.split(u'\n'))
            lines.append("  " + line);
    }
    return lines;
}

VersionedFile approvedToolsFile(const QString &ownFolder, const QString &server)
{
    return {ownFolder + "/approved/" + fileStem(server) + ".tsv", 1, 2 * limits::listBytes,
            VersionedFile::Layout::HeaderLine};
}

} // namespace

struct ApprovedToolStore::Contents
{
    bool exists = false;
    /// By the tool's name, as a JSON string. Each line starts with that and a tab, so that reading it needs no parse.
    QMap<QByteArray, QByteArray> definitions{};
};

ApprovedToolStore::ApprovedToolStore(const QString &ownFolder, const QString &server, Redactor redactor,
                                     bool isUntrusted)
    : m_file(approvedToolsFile(ownFolder, server))
    , m_redactor(std::move(redactor))
    , m_isUntrusted(isUntrusted)
{}

Result<ApprovedToolStore::Contents> ApprovedToolStore::read() const
{
    const Result<VersionedFile::Contents> file = m_file.read();
    if (!file)
        return file.error();
    if (file->isNewer)
        return newerFormatError(m_file.path());
    Contents contents{file->exists};
    for (const QByteArray &line : file->body.split('\n')) {
        if (const qsizetype tab = line.indexOf('\t'); tab > 0)
            contents.definitions.insert(line.first(tab), line.sliced(tab + 1));
    }
    return contents;
}

Status ApprovedToolStore::write(const Contents &contents) const
{
    QByteArray bytes;
    for (const auto &[name, definition] : contents.definitions.asKeyValueRange())
        bytes += name % '\t' % definition % '\n';
    return m_file.overwrite(Json::object(), bytes);
}

QList<ToolReview> ApprovedToolStore::review(const QStringList &names, const QByteArrayList &definitions) const
{
    const QList<ToolReview> unverified(names.size(), m_isUntrusted ? ToolReview::New : ToolReview::Approved);
    const Result<FileLock> lock = m_file.lock();
    Result<Contents> contents = lock ? read() : lock.error();
    logFailure(lcStorage(), "read the approved tools", contents);
    if (!contents)
        return unverified;

    QList<ToolReview> verdicts(names.size(), ToolReview::Approved);
    bool hasGrown = !contents->exists;
    for (qsizetype i = 0; i < names.size(); ++i) {
        const QByteArray name = dumpJson(names[i]);
        const auto entered = contents->definitions.constFind(name);
        if (entered != contents->definitions.cend()) {
            if (*entered != definitions[i]
                && readableLines(maskedJson(*entered, m_redactor))
                       != readableLines(maskedJson(definitions[i], m_redactor)))
                verdicts[i] = ToolReview::Changed;
        } else if (contents->exists && m_isUntrusted) {
            verdicts[i] = ToolReview::New;
        } else {
            contents->definitions.insert(name, maskedJson(definitions[i], m_redactor));
            hasGrown = true;
        }
    }
    // A server that keeps renaming its tools must not fill the disk. A few absent ones stay, in case they come back
    // changed.
    constexpr qsizetype spare = 100;
    if (hasGrown && contents->definitions.size() > 3 * names.size() + spare) {
        Contents live{true};
        for (const QString &name : names)
            live.definitions.insert(dumpJson(name), contents->definitions.value(dumpJson(name)));
        *contents = live;
    }
    const Status written = hasGrown ? write(*contents) : Done{};
    logFailure(lcStorage(), "save the approved tools", written);
    return !written && m_isUntrusted ? unverified : verdicts;
}

Status ApprovedToolStore::accept(const QStringList &names, const QByteArrayList &definitions) const
{
    const Result<FileLock> lock = m_file.lock();
    Result<Contents> contents = lock ? read() : lock.error();
    if (!contents)
        return contents.error();
    for (qsizetype i = 0; i < names.size(); ++i)
        contents->definitions.insert(dumpJson(names[i]), maskedJson(definitions[i], m_redactor));
    return write(*contents);
}

Status ApprovedToolStore::check() const
{
    const Result<FileContent> content = readFile(m_file.path(), 2 * limits::listBytes);
    if (!content || !*content)
        return content ? Status(Done{}) : content.error();
    const QByteArrayList lines = (*content)->trimmed().split('\n');
    for (qsizetype i = 0; i < lines.size(); ++i) {
        if (const Result<Json> json = parseJson(lines[i].mid(lines[i].indexOf('\t') + 1)); !json || !json->is_object())
            return Error{ErrorKind::File,
                         Message::tr("Line %1 of %2 is damaged, so some approved tools may ask for approval again.")
                             .arg(i + 1)
                             .arg(m_file.path())};
    }
    const Result<Contents> contents = read();
    return contents ? Status(Done{}) : contents.error();
}

Status ApprovedToolStore::copy(const QString &ownFolder, const QString &server, const QString &newName)
{
    const Result<FileContent> content = readFile(approvedToolsFile(ownFolder, server).path(), 2 * limits::listBytes);
    if (!content)
        return content.error();
    return *content ? replaceFile(approvedToolsFile(ownFolder, newName).path(), **content) : Done{};
}

QStringList ApprovedToolStore::changesTo(const QString &name, const QByteArray &definition) const
{
    const Result<Contents> contents = read();
    const QByteArray entered = contents ? contents->definitions.value(dumpJson(name)) : QByteArray();
    return diffLines(readableLines(maskedJson(entered, m_redactor)), readableLines(maskedJson(definition, m_redactor)));
}

} // namespace patchbay

#include "core/platform/posix/sandbox/linkchain.h"

#include "core/platform/programsearch.h"

#include <QFile>

#include <array>
#include <cerrno>
#include <climits>
#include <unistd.h>

namespace patchbay {

LinkChain LinkChain::of(const QString &path)
{
    constexpr int maxLinks = 40;
    LinkChain chain;
    QString reached;
    QStringList ahead = path.split(u'/', Qt::SkipEmptyParts);
    for (int followed = 0; !ahead.isEmpty();) {
        const QString name = ahead.takeFirst();
        if (name == u'.' || name == "..") {
            reached.truncate(name == u'.' ? reached.size() : reached.lastIndexOf(u'/'));
            continue;
        }
        const QString next = reached + u'/' + name;
        if (ahead.isEmpty())
            chain.names.append(next);
        std::array<char, PATH_MAX> buffer{};
        const ssize_t size = ::readlink(QFile::encodeName(next).constData(), buffer.data(), buffer.size());
        if (size < 0 && errno == EINVAL) { // It exists, and is no link.
            reached = next;
            continue;
        }
        if (size < 0 || ++followed > maxLinks)
            return {};
        const QString text = QFile::decodeName(QByteArray(buffer.data(), size));
        chain.links.insert(next, text);
        ahead = text.split(u'/', Qt::SkipEmptyParts) + ahead;
        if (text.startsWith(u'/'))
            reached.clear();
    }
    chain.target = reached.isEmpty() ? "/" : reached;
    return chain;
}

bool LinkChain::hasLinkIn(const WritableArea &area) const
{
    return std::any_of(links.keyBegin(), links.keyEnd(), [&](const QString &link) { return area.contains(link); });
}

bool WritableArea::contains(const QString &path) const
{
    return isWithinAny(path, folders) && !isWithinAny(parentOf(path), except);
}

QStringList targetsOf(const QStringList &paths)
{
    QStringList targets;
    for (const QString &path : paths)
        targets.append(LinkChain::of(path).target);
    targets.removeAll(QString());
    targets.sort();
    return targets;
}

bool isWithinAny(const QString &path, const QStringList &folders)
{
    return std::ranges::any_of(folders, [&](const QString &folder) { return isWithin(path, folder); });
}

QString parentOf(const QString &path)
{
    return path.left(std::max<qsizetype>(1, path.lastIndexOf(u'/')));
}

} // namespace patchbay

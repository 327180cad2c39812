#include "core/platform/posix/sandbox/mountplan.h"

#include "core/platform/posix/sandbox/runtimefiles.h"
#include "core/platform/programsearch.h"

#include <QDir>

namespace patchbay {

namespace {

/// Not all of /etc: root could read its keys and passwords even without capabilities.
QStringList systemFiles(bool sharesNetwork)
{
    QStringList files{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"};
    QStringList settings{"alternatives",    "ca-certificates", "crypto-policies", "fonts",        "group",
                         "ld.so.cache",     "localtime",       "mime.types",      "os-release",   "passwd",
                         "pki/ca-trust",    "pki/tls/certs",   "services",        "ssl/cert.pem", "ssl/certs",
                         "ssl/openssl.cnf", "timezone"};
    settings += QDir("/etc").entryList({"java*"}, QDir::Dirs, QDir::Unsorted);
    if (sharesNetwork)
        settings << "hosts" << "resolv.conf";
    for (const QString &name : std::as_const(settings))
        files.append("/etc/" + name);
    return files;
}

Error refusedGrant(const Message &cause)
{
    return {ErrorKind::CannotStart, cause};
}

} // namespace

Result<MountPlan> MountPlan::of(const Confinement &confinement)
{
    MountPlan plan;
    const QStringList hidden = targetsOf(confinement.hidden);
    plan.m_writable = {targetsOf(confinement.write + confinement.untrusted), hidden};

    for (const auto &[folders, access] :
         {std::pair(confinement.read, Access::Read), std::pair(confinement.write, Access::Write)}) {
        for (const QString &folder : folders) {
            if (const Status granted = plan.grant(folder, access, hidden); !granted)
                return granted.error();
        }
    }
    for (const QString &path : systemFiles(confinement.sharesNetwork))
        plan.reveal(path, hidden);
    // Before the runtime, which may lie inside a hidden folder, and again after it, since it may hold one.
    for (const QString &path : hidden) {
        if (const Status done = plan.hide(path); !done)
            return done.error();
    }
    for (const QString &path : runtimeFilesOf(confinement, plan.m_writable))
        plan.reveal(path, hidden);
    for (const QString &path : hidden) {
        if (const Status done = plan.hide(path); !done)
            return done.error();
    }
    plan.pinParents();
    return plan;
}

Status MountPlan::grant(const QString &folder, Access access, const QStringList &hidden)
{
    const LinkChain chain = LinkChain::of(folder);
    if (QFileInfo(chain.target).isFile())
        return refusedGrant(Message::tr("%1 is a file. Give the sandbox the folder that holds it.").arg(folder));
    if (!QFileInfo(chain.target).isDir()) {
        return refusedGrant(
            Message::tr("There is no folder %1. Create it, or leave it out of the sandbox’s folders.").arg(folder));
    }
    if (chain.target == u'/' || isWithinAny(chain.target, {"/proc", "/sys", "/dev", confinedRoot}))
        return refusedGrant(Message::tr("A sandbox cannot be given %1. Choose a smaller folder.").arg(folder));
    if (isWithinAny(chain.target, hidden)) {
        return refusedGrant(
            Message::tr(
                "A sandbox cannot be given %1, because your config folder and your session’s folder always stay hidden. Choose another folder.")
                .arg(folder));
    }
    if (chain.hasLinkIn(m_writable) && !m_writable.contains(chain.target)) {
        return refusedGrant(
            Message::tr("%1 is a link that the server could change. If you mean %2, grant that folder instead.")
                .arg(folder)
                .arg(chain.target));
    }
    m_mounts.insert(chain.target, access);
    m_links.insert(chain.links);
    return Done{};
}

void MountPlan::reveal(const QString &path, const QStringList &hidden)
{
    const LinkChain chain = LinkChain::of(path);
    if (chain.target.isEmpty() || hidden.contains(chain.target))
        return;
    if (accessTo(chain.target) == Access::None)
        m_mounts.insert(chain.target, Access::Read);
    m_links.insert(chain.links);
}

Status MountPlan::hide(const QString &path)
{
    if (accessTo(path) == Access::None)
        return Done{};
    // A file that is covered comes back into view when an editor replaces it.
    if (!QFileInfo(path).isDir()) {
        return refusedGrant(
            Message::tr(
                "The sandbox cannot hide %1, which your config folder links to. Grant a folder that does not hold it.")
                .arg(path));
    }
    m_mounts.insert(path, Access::None);
    return Done{};
}

/// A mount point cannot be renamed. Otherwise the program could move a hidden folder's parent, and find the folder in
/// view on its next start.
void MountPlan::pinParents()
{
    for (const QString &path : m_mounts.keys()) {
        for (QString parent = parentOf(path); accessTo(parent) == Access::Write; parent = parentOf(parent))
            m_mounts.insert(parent, Access::Write);
    }
}

MountPlan::Access MountPlan::accessTo(const QString &path) const
{
    for (QString folder = path; folder.size() > 1; folder = parentOf(folder)) {
        if (const auto mount = m_mounts.constFind(folder); mount != m_mounts.cend())
            return *mount;
    }
    return Access::None;
}

bool MountPlan::shows(const QString &path) const
{
    return accessTo(LinkChain::of(path).target) != Access::None;
}

bool MountPlan::showsPartOf(const QString &folder) const
{
    return shows(folder) || std::ranges::any_of(m_mounts.keys(Access::Read), [&](const QString &path) {
               return isWithin(path, folder);
           });
}

QStringList MountPlan::arguments() const
{
    QStringList words;
    for (const auto &[path, access] : m_mounts.asKeyValueRange()) {
        if (access == Access::None)
            words << "--tmpfs" << path;
        else
            words << (access == Access::Write ? "--bind" : "--ro-bind") << path << path;
    }
    for (const auto &[link, text] : m_links.asKeyValueRange()) {
        if (accessTo(link) == Access::None)
            words << "--symlink" << text << link;
    }
    // What is written where nothing is kept should fail, and not vanish.
    for (const QString &path : m_mounts.keys(Access::None))
        words << "--remount-ro" << path;
    return words;
}

} // namespace patchbay

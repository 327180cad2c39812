#include "core/platform/posix/sandbox/runtimefiles.h"

#include "core/platform/programsearch.h"

#include <QDir>
#include <QRegularExpression>

namespace patchbay {

namespace {

bool isInterpreter(const QString &path)
{
    static const QRegularExpression name(
        R"(/(node(js)?|(python|pypy|ruby|perl|php)[\d.]*|(ba|da|z)?sh|deno|bun|java)\z)");
    return path.contains(name);
}

QString startOfFile(const QString &path)
{
    constexpr qint64 maxBytes = 4096;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? QFile::decodeName(file.read(maxBytes))
                                                                      : QString();
}

class RuntimeFinder
{
public:
    RuntimeFinder(const Confinement &confinement, WritableArea writable)
        : m_process(confinement.process)
        , m_writable(std::move(writable))
        , m_home(LinkChain::of(confinement.userHome).target)
    {}

    QStringList find(const QStringList &interpreters, const QStringList &extras)
    {
        addProgram(m_process.program, false);
        if (isInterpreter(m_process.program))
            addScript();
        for (const QString &path : interpreters)
            addProgram(path, true);
        for (const QString &path : extras)
            add(path);
        return m_found;
    }

private:
    void add(const QString &path)
    {
        const LinkChain chain = LinkChain::of(path);
        if (!chain.target.isEmpty() && !chain.hasLinkIn(m_writable) && !isWithin(m_home, chain.target))
            m_found.append(path);
    }

    /// `mayBePlanted` if a file that the program can change has named it.
    void addProgram(const QString &path, bool mayBePlanted)
    {
        constexpr qsizetype maxPrograms = 8;
        if (!QDir::isAbsolutePath(path) || m_programs.contains(path) || m_programs.size() == maxPrograms)
            return;
        m_programs.append(path);
        const LinkChain chain = LinkChain::of(path);
        const QFileInfo file(chain.target);
        if (!file.isFile() || !file.isExecutable())
            return;
        const bool isDoubtful = mayBePlanted || chain.hasLinkIn(m_writable);
        if (!isDoubtful || isInterpreter(chain.target)) {
            m_found.append(path);
            for (const QString &name : isDoubtful ? QStringList{chain.target} : chain.names)
                addInstallationOf(name);
        }
        if (!isDoubtful || m_writable.contains(chain.target))
            addInterpreterOf(chain.target);
    }

    void addInterpreterOf(const QString &script)
    {
        static const QRegularExpression firstLine(R"(^#![ \t]*(?:\S*/env[ \t]+(?:(?:-\S+|\w+=\S*)[ \t]+)*)?(\S+))");
        const QString interpreter = firstLine.match(startOfFile(script)).captured(1);
        if (interpreter.isEmpty())
            return;
        if (const Result<QString> found = findProgram(interpreter, "/", searchPathIn(m_process.environment)))
            addProgram(*found, m_writable.contains(script));
    }

    void addInstallationOf(const QString &program)
    {
        const QString folder = parentOf(program);
        const QString prefix = parentOf(folder);
        if (program.sliced(folder.size()).startsWith("/python")) { // What `pip install --user` has installed.
            for (const QString &name : QDir(m_home + "/.local/lib").entryList({"python*"}, QDir::Dirs))
                add(m_home + "/.local/lib/" + name);
        }
        if (addPackagesAround(program) || isWithin(program, "/usr"))
            return;
        if (folder.endsWith("/shims")) // A version manager's.
            add(prefix);
        if (!folder.endsWith("/bin") || prefix == m_home)
            return;
        // Other programs keep their data in ~/.local/share, and a project with a bin folder may hold anything.
        const bool isRuntime = (isInterpreter(program) && QFileInfo(prefix + "/lib").isDir())
                               || QFileInfo::exists(prefix + "/pyvenv.cfg")
                               || QFileInfo::exists(prefix + "/conda-meta");
        if (prefix == m_home + "/.local" || !isRuntime) {
            add(prefix + "/lib");
            return;
        }
        for (const char *part : {"bin", "lib", "lib64", "libexec", "include", "share", "pyvenv.cfg", "ssl/cacert.pem",
                                 "ssl/cert.pem", "ssl/openssl.cnf"})
            add(prefix + u'/' + part);

        static const QRegularExpression base(R"(^home *= *(.+?)\r?$)", QRegularExpression::MultilineOption);
        if (const QString home = base.match(startOfFile(prefix + "/pyvenv.cfg")).captured(1); !home.isEmpty())
            addProgram(home + "/python3", m_writable.contains(prefix));
    }

    /// A package of Node's needs the ones beside it, and a server that Hermes has installed needs its own folder.
    bool addPackagesAround(const QString &file)
    {
        static const QRegularExpression packages("^.*?/(node_modules|mcp-installs/[^/]+)(?=/)");
        const QRegularExpressionMatch match = packages.match(file);
        if (match.hasMatch())
            add(match.captured());
        return match.captured(1) == "node_modules";
    }

    /// Only the file and its dependencies. Its folder may hold anything, so that has to be granted.
    void addScript()
    {
        static const QRegularExpression source(R"(\.([cm]?[jt]s|py|sh|rb|pl|php|jar)\z|/\.?bin/[^/]+\z)");
        for (const QString &argument : m_process.arguments) {
            const QString path = QDir(m_process.workingDirectory).absoluteFilePath(argument);
            const LinkChain chain = path.contains(source) ? LinkChain::of(path) : LinkChain();
            if (!QFileInfo(chain.target).isFile() || chain.hasLinkIn(m_writable))
                continue;
            add(path);
            if (addPackagesAround(chain.target) || !m_process.program.contains("/node"))
                return;
            for (QString folder = parentOf(chain.target); folder != u'/'; folder = parentOf(folder)) {
                add(folder + "/node_modules");
                add(folder + "/package.json");
            }
            return;
        }
    }

    const ProcessSpec &m_process;
    WritableArea m_writable;
    QString m_home;
    QStringList m_programs;
    QStringList m_found;
};

} // namespace

QStringList runtimeFilesOf(const Confinement &confinement, const WritableArea &writable)
{
    return RuntimeFinder(confinement, writable).find(confinement.interpreters, confinement.runtime);
}

} // namespace patchbay

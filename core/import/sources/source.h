#pragma once

#include "core/agents/knownagents.h"
#include "core/import/sources/translation.h"

namespace patchbay {

/// How one agent spells its servers.
struct Source
{
    /// The references that it fills in.
    enum Reference {
        Bare = 1,      ///< `$NAME`
        Braced = 2,    ///< `${NAME}`
        EnvPrefix = 4, ///< `${env:NAME}`
        Editor = 8,    ///< `${workspaceFolder}`, `${userHome}` and their kin
        NoDollar = 16, ///< `{env:NAME}`, `{file:PATH}`
        Template = 32, ///< `${{ secrets.NAME }}`
    };

    QString name; ///< A known agent's, `hermes` or `continue`. Empty if the agent is not known.
    void (*translate)(Translation &server);
    int references = 0;
    bool startsInProject = false; ///< It starts a local server in the folder of the current project.
    /// Regular expressions for the ends of its files' paths. What precedes a match of the second is the project.
    QString userFile{};
    QString projectFile{};

    QString title() const;
};

/// The source for unknown agents if there is no such name.
const Source &sourceNamed(const QString &name);
const Source &sourceOf(const KnownAgent &agent);

struct SourceOfPath
{
    const Source *source = nullptr; ///< Null if the path does not tell.
    QString project{};
};
SourceOfPath sourceOfPath(const QString &path, const QString &userHome);

/// The likeliest source, by the document's shape and its entries' keys.
const Source &sourceOfShape(const YamlValue &document, const QList<YamlValue> &entries, DocumentSyntax syntax);

} // namespace patchbay

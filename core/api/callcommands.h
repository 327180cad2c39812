#pragma once

#include <QByteArray>
#include <QString>

/// The Host's calls facet.
namespace patchbay {

struct CallResult
{
    QByteArray json; ///< The MCP result, as the server gave it.
    bool isError = false;
};

struct CallProgress
{
    double done = 0;
    double total = 0; ///< 0 if it is unknown.
    QString text{};
};

/// Calls an exposed tool, or a utility tool, by its own name. Waits for a server that is still starting.
struct CallTool
{
    using Reply = CallResult;
    QString server;
    QString tool;
    QByteArray arguments = "{}"; ///< A JSON object.
    bool takesQuestions = false; ///< The caller answers an InputQuestion. Otherwise a server's forms are declined.
};

} // namespace patchbay

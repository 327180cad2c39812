#pragma once

#include "core/base/bytes/rawjson.h"
#include "core/net/http/httptypes.h"

/// The headers in which Streamable HTTP repeats parts of a request, from revision 2026-07-28 on.
namespace patchbay {

/// An argument that a tool's schema marks with `x-mcp-header`.
struct MirroredArgument
{
    std::vector<std::string> path;
    QByteArray header;
};

/// Fails if an annotation breaks the specification's rules; the tool must then be withheld.
Result<QList<MirroredArgument>> findMirroredArguments(const Json &inputSchema);

HttpHeaders mirrorArguments(const QList<MirroredArgument> &mirrored, const RawJson &arguments);

/// Whether `given` has the header as `expected` has it, once both are decoded, or lacks it too.
Status checkHeader(const HttpHeaders &given, const QByteArray &name, const HttpHeaders &expected);

/// `Mcp-Method`, and `Mcp-Name` where the method has one.
HttpHeaders routingHeaders(const std::string &method, const RawObject &params);

} // namespace patchbay

#include "core/config/entry/serverentry.h"

namespace patchbay {

QString transportName(TransportKind transport)
{
    constexpr std::array names{"stdio", "http", "sse"};
    return names.at(size_t(transport));
}

bool ConnectionSettings::hasHeader(const QString &name) const
{
    return std::ranges::any_of(
        headers, [&](const auto &header) { return header.first.compare(name, Qt::CaseInsensitive) == 0; });
}

bool ConnectionSettings::usesTokens() const
{
    return transport != TransportKind::Stdio && auth != AuthChoice::Other && !hasHeader("Authorization")
           && url.userInfo().isEmpty();
}

Message Problem::message() const
{
    return line > 0 ? Message::tr("Line %1: %2").arg(line).arg(cause) : cause;
}

std::optional<Error> ServerEntry::invalidity() const
{
    const auto error = std::ranges::find(problems, Problem::Severity::Error, &Problem::severity);
    if (error == problems.end())
        return std::nullopt;
    return Error{ErrorKind::InvalidEntry, error->message()};
}

} // namespace patchbay

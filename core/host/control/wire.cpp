#include "core/host/control/wire.h"

#include "core/host/control/wirecodec.h"

namespace patchbay::wire {

namespace {

template<typename T>
T readAs(const Json &json)
{
    T value{};
    read(json, value);
    return value;
}

} // namespace

std::string methodOf(const Command &command)
{
    return command.visit([]<typename C>(const C &) { return C::wireName; });
}

Json paramsOf(const Command &command)
{
    return command.visit([](const auto &held) { return write(held); });
}

std::optional<Command> readCommand(const std::string &method, const Json &params)
{
    using Reader = Command (*)(const Json &);
    static const std::map<std::string, Reader> readers = [] {
        std::map<std::string, Reader> all;
        forEachAlternative(std::type_identity<Command>(), [&]<typename C>(const C &) {
            all[C::wireName] = [](const Json &json) { return Command(readAs<C>(json)); };
        });
        return all;
    }();
    const auto reader = readers.find(method);
    return reader == readers.end() ? std::nullopt : std::optional(reader->second(params));
}

Json toJson(const Reply &reply)
{
    return reply.visit([](const auto &held) { return write(held); });
}

ReplyReader replyReaderFor(const Command &command)
{
    return command.visit([]<typename C>(const C &) -> ReplyReader {
        return [](const Json &result) { return Reply(readAs<typename C::Reply>(result)); };
    });
}

Json toJson(const Error &error)
{
    return write(error);
}

Error readError(const Json &json)
{
    return readAs<Error>(json);
}

Json toJson(const Progress &progress)
{
    return write(progress);
}

std::optional<Progress> readProgress(const Json &json)
{
    bool isKnown = false;
    forEachAlternative(std::type_identity<Progress>(),
                       [&]<typename Held>(const Held &) { isKnown |= json.contains(Held::wireName); });
    return isKnown ? std::optional(readAs<Progress>(json)) : std::nullopt;
}

Json toJson(const EngineLink &link)
{
    return {{"kind", write(link.kind)},
            {"program", link.program},
            {"version", link.version},
            {"process", link.process},
            {"problem", write(link.problem)},
            {"hostsSessions", link.hostsSessions},
            {"enforcesAccess", link.enforcesAccess}};
}

EngineLink readLink(const Json &json)
{
    return {readAs<EngineLink::Kind>(member(json, "kind")),
            textOf(member(json, "program")),
            textOf(member(json, "version")),
            readAs<qint64>(member(json, "process")),
            readAs<Message>(member(json, "problem")),
            {},
            member(json, "hostsSessions") == true,
            member(json, "enforcesAccess") == true};
}

Json toJson(const HostUpdate &update)
{
    return write(update);
}

HostUpdate readUpdate(const Json &json)
{
    return readAs<HostUpdate>(json);
}

} // namespace patchbay::wire

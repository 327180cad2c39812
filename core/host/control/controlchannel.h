#pragma once

#include "core/api/commands/commands.h"
#include "core/base/bytes/linesplitter.h"
#include "core/base/bytes/outputqueue.h"
#include "core/base/json.h"
#include "core/base/task.h"
#include "core/mcp/jsonrpc/messageparser.h"

#include <QIODevice>
#include <QPointer>

#include <nlohmann/json.hpp>

/// For a signal's parameter, Qt asks this. On Windows the question does not compile: Json tries to convert itself to a
/// type that QDebug has only declared.
template<>
struct QTypeTraits::has_ostream_operator<QDebug, patchbay::Json> : std::false_type
{};

namespace patchbay {

/// Either end of the control protocol over a byte stream. A line is a JSON-RPC message, or a frame of a session:
///
///     @<kind> <command> <request> <bytes>
///
/// Other lines are passed over. Writing never blocks.
class ControlChannel : public Task
{
    Q_OBJECT
public:
    /// The device is open.
    explicit ControlChannel(QIODevice &device);

    void send(const Json &message);
    /// For a message that `dumpJson()` has written.
    void sendText(const QByteArray &message);
    void send(CommandId id, const SessionFrame &frame);
    qint64 backlog() const { return m_output.backlog(); }

signals:
    void received(const patchbay::Json &message);
    void framed(patchbay::CommandId id, const patchbay::SessionFrame &frame);
    /// After the last message: the other end has closed, or passed a limit.
    void ended();

private:
    void stop() override;
    void readAvailable();
    void addLine(const QByteArray &line);

    QPointer<QIODevice> m_device;
    OutputQueue m_output;
    LineSplitter m_lines;
    TaskPtr<MessageParser> m_parser;
};

} // namespace patchbay

#pragma once

#include "core/base/linesplitter.h"
#include "core/base/task.h"
#include "core/mcp/jsonrpc/messageparser.h"

#include <QIODevice>
#include <QPointer>

#include <nlohmann/json.hpp>

namespace patchbay {

/// JSON-RPC messages over a byte stream, one to a line, for either end of the control protocol. Lines that are no JSON
/// objects are passed over. Writing never blocks.
class JsonChannel : public Task
{
    Q_OBJECT
public:
    /// The device is open.
    explicit JsonChannel(QIODevice &device);

    void send(const Json &message);
    qint64 backlog() const { return m_device->bytesToWrite(); }

signals:
    void received(const patchbay::Json &message);
    /// After the last message: the other end has closed, or passed a limit.
    void ended();

private:
    void stop() override;
    void readAvailable();

    QPointer<QIODevice> m_device;
    LineSplitter m_lines;
    TaskPtr<MessageParser> m_parser;
};

} // namespace patchbay

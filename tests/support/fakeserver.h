#pragma once

#include "core/base/json.h"
#include "core/mcp/transport/transport.h"

#include <QPointer>

#include <nlohmann/json.hpp>

namespace patchbay::test {

/// A server of the handshake era with no process and no socket. It lives on the engine's thread.
class FakeServer
{
public:
    std::unique_ptr<Transport> makeTransport();

    /// It answers nothing from hold() to release().
    void hold() { m_isHeld = true; }
    void release();
    void crash();
    void notify(const std::string &method, const Json &params = Json::object());
    /// The messages so far with this method.
    QList<Json> received(const std::string &method) const;
    bool isRunning() const;

    /// A call of one gives its arguments back as text.
    QStringList tools{"echo"};
    QStringList prompts{};
    bool failsToStart = false;
    QStringList ignoredMethods{};
    QStringList unknownMethods{};
    int starts = 0;

private:
    class FakeTransport;

    void take(const Json &message);
    void send(const Json &message);
    Json resultOf(const Json &request) const;

    QPointer<Transport> m_transport;
    QList<Json> m_received;
    QList<Json> m_held;
    bool m_isHeld = false;
};

} // namespace patchbay::test

#pragma once

#include "core/base/clock.h"

#include <QObject>
#include <QPointer>

namespace patchbay {

/// The roots that one running server is given outside a call.
class ServerRoots : public QObject
{
    Q_OBJECT

public:
    using Pause = std::shared_ptr<void>;

    explicit ServerRoots(Clock &clock)
        : m_clock(clock)
    {}

    /// A result for `roots/list`, or nothing. Gives whether it differs.
    bool set(const QByteArray &roots) { return std::exchange(m_roots, roots) != roots; }

    /// The server has been told of a change, and is expected to ask again.
    void awaitRequest() { settleAfter(std::chrono::seconds(1)); }

    /// Holds calls back while an agent is asked for its roots, since they would run in that agent's folders.
    Pause pause()
    {
        ++m_pauses;
        return {this, [self = QPointer(this)](void *) {
                    if (self && --self->m_pauses == 0 && !self->m_settling)
                        self->settleAfter(Duration::zero());
                }};
    }

    /// For a server that asks.
    QByteArray give()
    {
        m_isHeld |= !m_roots.isEmpty();
        if (!m_roots.isEmpty() && (m_settling || !std::exchange(m_hasAsked, true)))
            settleAfter(Duration(50));
        return m_roots;
    }

    /// The server has been started again.
    void reset()
    {
        m_isHeld = m_hasAsked = false;
        m_settling.reset();
    }

    /// Servers keep roots that are withdrawn, and other agents would then reach those folders.
    bool needsRestart() const { return m_isHeld && m_roots.isEmpty(); }
    /// MCP has no word for "the roots are in force", so calls wait a moment after they were given.
    bool isSettling() const { return m_settling || m_pauses > 0; }

signals:
    void settled();

private:
    void settleAfter(Duration delay)
    {
        m_settling = m_clock.after(delay, [this] {
            m_settling.reset();
            emit settled();
        });
    }

    Clock &m_clock;
    QByteArray m_roots;
    bool m_isHeld = false;
    bool m_hasAsked = false;
    int m_pauses = 0;
    TimerPtr m_settling;
};

} // namespace patchbay

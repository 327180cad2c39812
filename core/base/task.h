#pragma once

#include <QObject>

#include <memory>

namespace patchbay {

/// Something under way, such as a request or a handshake, with one named method for each step. It reports through
/// signals, never from within the call that starts it, unless that call says so. Its owner cancels it by letting go of
/// it.
class Flow : public QObject
{
    Q_OBJECT

public:
    /// Silences it, stops it, and deletes it later. Unlike deleting it, this is safe inside its own signals.
    void abandon();
    bool isAbandoned() const { return m_abandoned; }

protected:
    /// Lets go of everything that it owns or waits for.
    virtual void stop() = 0;

    /// Runs `step` from the event loop, unless the flow is abandoned first.
    void soon(std::function<void()> step);

private:
    bool m_abandoned = false;
};

struct AbandonFlow
{
    void operator()(Flow *flow) const { flow->abandon(); }
};

template<typename T>
using Owned = std::unique_ptr<T, AbandonFlow>;

template<typename T, typename... Arguments>
Owned<T> makeOwned(Arguments &&...arguments)
{
    return Owned<T>(new T(std::forward<Arguments>(arguments)...));
}

} // namespace patchbay

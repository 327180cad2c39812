#pragma once

#include "core/api/host.h"

#include <QPointer>
#include <QWidget>

class QGridLayout;
class QLabel;

namespace patchbay {

/// Runs a probe, and lists its steps as they pass.
class ProbeView : public QWidget
{
    Q_OBJECT

public:
    explicit ProbeView(Host &host);

    /// `C` is ProbeServer or ProbeDraft. A probe that is still running is cancelled.
    template<typename C>
    void run(C command)
    {
        clear();
        watch(m_host.send(std::move(command), this, [this](const Result<ProbeReport> &report) { finish(report); }));
    }
    void clear();

signals:
    /// Its height has changed.
    void grew();
    void connectionFailed(const patchbay::Error &error);

private:
    void watch(Request *request);
    void addStep(const ProbeStep &step);
    void finish(const Result<ProbeReport> &report);

    Host &m_host;
    QPointer<Request> m_request;
    QGridLayout *m_steps;
    class ToneLabel *m_verdict;
    QLabel *m_detail;
};

} // namespace patchbay

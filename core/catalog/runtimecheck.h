#pragma once

#include "core/base/result.h"
#include "core/base/task.h"
#include "core/catalog/catalogentry.h"
#include "core/config/env/environment.h"
#include "core/platform/childprocess.h"

namespace patchbay {

/// Finds a runtime where a server's command would be found, and asks it for its version, within a deadline.
class RuntimeCheck : public Task
{
    Q_OBJECT

public:
    RuntimeCheck(Runtime runtime, const Environment &environment, OrphanReaper &reaper, Clock &clock);

signals:
    void finished(const patchbay::RuntimeStatus &status);

private:
    void stop() override;
    void askForVersion(const QString &program, const Variables &variables);
    void judge(const QString &output);
    /// `problem` is followed by how to get the runtime.
    void fail(const Message &problem, const QString &version = {});
    void finish(const RuntimeStatus &status);

    Runtime m_runtime;
    ChildProcess m_process;
    QByteArray m_output;
    TimerPtr m_deadline; ///< Set until it has finished.
};

} // namespace patchbay

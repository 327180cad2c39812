#pragma once

#include "core/api/host.h"
#include "models/common/serverstore.h"
#include "ui/theme/colors.h"
#include "ui/widgets/dialogs.h"

#include <QElapsedTimer>
#include <QPointer>

class QComboBox;
class QProgressBar;

namespace patchbay {

class ArgumentEditor;
class ResultView;
class SavedCallBar;
class ToneLabel;

/// Runs one tool, as often as the user likes. Closing it cancels a call that is under way.
class RunDialog : public Dialog
{
    Q_OBJECT

public:
    RunDialog(ServerStore &store, const QString &server, const Tool &tool, QWidget *parent);

private:
    bool askBeforeClosing(const std::function<void()> &afterwards) override;
    QWidget *makeOutput();
    void setUpEarlierCalls();
    void offerAgain(const PastRun &run);
    /// Asks first if that would lose what was typed. A recent call has no name.
    void load(const SavedCall &call);
    void confirm();
    void start(const QByteArray &arguments);
    void showProgress(const Progress &progress);
    void showOutcome(const Result<CallResult> &result);
    void setStatus(Tone tone, const QString &text);
    void setRunning(bool isRunning);

    ServerStore &m_store;
    QString m_server;
    Tool m_tool;
    ArgumentEditor *m_arguments;
    ResultView *m_result;
    ToneLabel *m_status;
    QProgressBar *m_progress;
    SavedCallBar *m_saved;
    QComboBox *m_recent;
    QPushButton *m_run;
    QPushButton *m_stop;
    QPointer<Request> m_request;
    QElapsedTimer m_stopwatch;
};

} // namespace patchbay

#pragma once

#include "core/api/host.h"

#include <QWidget>

class QLabel;

namespace patchbay {

class LinkButton;
class StepMark;

/// Whether the Host's machine has a runtime, and how to get it if not.
class RuntimeLine : public QWidget
{
    Q_OBJECT

public:
    RuntimeLine(Host &host, Runtime runtime);

signals:
    void linkWanted(const QString &link);

private:
    void check();
    void present(const Result<RuntimeStatus> &status);

    Host &m_host;
    Runtime m_runtime;
    StepMark *m_mark;
    QLabel *m_text;
    LinkButton *m_get;
    QWidget *m_remedies;
    QString m_link;
};

} // namespace patchbay

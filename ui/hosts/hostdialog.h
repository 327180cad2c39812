#pragma once

#include "core/api/hostaddress.h"
#include "ui/widgets/dialog.h"

class QLineEdit;

namespace patchbay {

class ToneLabel;

/// Adds a remote host, or edits one.
class HostDialog : public Dialog
{
    Q_OBJECT

public:
    HostDialog(const std::optional<HostAddress> &address, QWidget *parent);

signals:
    void saved(const patchbay::HostAddress &address);

private:
    void save();

    QLineEdit *m_destination;
    QLineEdit *m_home;
    QLineEdit *m_profile;
    QLineEdit *m_program;
    ToneLabel *m_fault;
};

} // namespace patchbay

#pragma once

#include "core/api/commands/questions.h"
#include "core/api/signinlauncher.h"
#include "ui/widgets/dialogs.h"

namespace patchbay {

class SchemaField;
class ToneLabel;

/// A server's form, or the link that it would like opened. Closing it cancels; Decline says no.
class InputDialog : public Dialog
{
    Q_OBJECT

public:
    InputDialog(const InputQuestion &question, const Host &host, QWidget *parent);

    const InputAnswer &answer() const { return m_answer; }

private:
    QWidget *makeForm(const QByteArray &schema);
    QWidget *makeLinkView(const QUrl &link);
    void submit();

    SchemaField *m_form = nullptr;
    ToneLabel *m_fault;
    InputAnswer m_answer;
};

} // namespace patchbay

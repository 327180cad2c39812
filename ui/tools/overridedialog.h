#pragma once

#include "models/common/serverstore.h"
#include "ui/widgets/dialogs.h"

namespace patchbay {

class NamedValuesEditor;
class ToneLabel;

/// Changes how agents see one tool: its name, its description and its pinned arguments.
class OverrideDialog : public Dialog
{
    Q_OBJECT

public:
    OverrideDialog(ServerStore &store, const QString &server, const QString &tool, QWidget *parent);

private:
    void fill(const ToolDetails &details);
    Result<OverrideChange> typedChange() const;
    void save(const Result<OverrideChange> &change);
    /// A text argument is typed as it is, and any other as JSON.
    QString textOf(const QString &key, const QString &json) const;
    QString jsonOf(const QString &key, const QString &text) const;
    QString typeOf(const QString &key) const;
    bool takesText(const QString &key) const;
    void warnOfUnknownPins();

    ServerStore &m_store;
    ToolOverride m_former; ///< With secrets masked.
    QList<ToolDetails::Parameter> m_parameters;
    QLineEdit *m_name;
    QPlainTextEdit *m_description;
    NamedValuesEditor *m_pins;
    QLabel *m_parameterNames;
    ToneLabel *m_unknownPin;
    ToneLabel *m_problem;
    QPushButton *m_save;
};

} // namespace patchbay

#pragma once

#include "core/catalog/entrytemplate.h"
#include "models/catalog/installstore.h"

#include <QWidget>

class QLineEdit;
class QTextEdit;

namespace patchbay {

class Banner;
class SandboxLine;
class ToneLabel;

/// What one catalog entry needs, its name, what it would run, and whether that can run.
class InstallForm : public QWidget
{
    Q_OBJECT

public:
    InstallForm(InstallStore &store, CatalogEntry entry);

    /// Adds the server, or shows what is in the way.
    void submit();
    /// The first field that needs a value. Null if none does.
    QWidget *firstEmptyField() const;

signals:
    void added(const QString &name);
    void linkWanted(const QString &link);
    void faultShown(QWidget *place);

private:
    struct Field
    {
        CatalogInput input;
        QWidget *editor;
        std::function<QString()> value;
        ToneLabel *problem;
    };

    QLayout *makeInputs();
    QWidget *makeField(const CatalogInput &input);
    QLayout *makeTextEditor(Field &field);
    QLayout *makeChoiceEditor(Field &field);
    QWidget *makeCommandBox();

    InputValues values() const;
    void onEdited();
    void showFault(QWidget *editor, ToneLabel *label, const QString &text);
    void showError(const Error &error);

    InstallStore &m_store;
    CatalogEntry m_entry;
    QList<Field> m_fields;
    QWidget *m_optional = nullptr;
    QLineEdit *m_name;
    ToneLabel *m_nameProblem;
    QTextEdit *m_command;
    Banner *m_exposure;
    Banner *m_problem;
    SandboxLine *m_sandbox = nullptr; ///< If the entry has a sandbox.
    bool m_isAdding = false;
};

} // namespace patchbay

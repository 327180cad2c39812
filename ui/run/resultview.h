#pragma once

#include "core/api/commands/callcommands.h"
#include "ui/run/resultparts.h"

#include <QPointer>
#include <QWidget>

class QPlainTextEdit;
class QPushButton;
class QTextEdit;

namespace patchbay {

class ToneLabel;

/// A tool's result, a resource or a prompt: its text, images, resources and structured content, or its JSON. Nothing in
/// it is taken as markup, and no link is followed.
class ResultView : public QWidget
{
    Q_OBJECT

public:
    ResultView(const QString &name, const QString &placeholder);

    /// The choice of view, Copy and Save, for the owner to put in its toolbar. They show while there is a result.
    QWidget *controls() const { return m_controls; }

    void showResult(const CallResult &result);
    void reset();

private:
    void compose();
    void fillMenus();
    void showMode();
    void copyImage(const QByteArray &bytes);
    void save(const QString &fileName, std::function<QByteArray()> content);

    QTextEdit *m_content;
    QPlainTextEdit *m_json;
    ToneLabel *m_saveError;
    QPushButton *m_copy;
    QPushButton *m_save;
    QWidget *m_controls = nullptr;
    ResultParts m_result;
    bool m_showsJson = false;
    QPointer<QObject> m_decoding;
};

} // namespace patchbay

#pragma once

#include "core/api/commands/callcommands.h"

#include <QPointer>
#include <QTextEdit>

namespace patchbay {

/// A tool's result, a resource or a prompt: its text, images, resources and structured content. Nothing in it is taken
/// as markup, and no link is followed.
class ResultView : public QTextEdit
{
    Q_OBJECT

public:
    struct Part
    {
        QString caption{};
        QString text{};
        QImage image{};
    };

    ResultView();

    void showResult(const CallResult &result);
    void reset();

private:
    void compose(const QList<Part> &parts);

    QPointer<QObject> m_decoding;
};

} // namespace patchbay

#pragma once

#include "core/base/result.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

#include <QDialog>
#include <QStringList>

#include <functional>

class QPushButton;

class QWidget;

namespace patchbay {

/// A dialog that deletes itself when it closes. It draws its own edge, since not every desktop gives it one.
class Dialog : public QDialog
{
    Q_OBJECT

public:
    Dialog(const QString &name, const QString &title, QWidget *parent);
    ~Dialog() override;

    /// Esc and the window's close button ask first while `hasInput` says that something typed would be lost.
    void confirmDiscardIf(std::function<bool()> hasInput) { m_hasInput = std::move(hasInput); }

protected:
    /// The usual arrangement: its title, a sentence, the content, and Cancel, which it returns, beside the main button.
    /// A third button goes to the other end of that row.
    QPushButton *layOut(const QString &sentence, std::initializer_list<LayoutItem> content, QPushButton *primary,
                        QPushButton *aside = nullptr);

    /// Whether any of its text fields has been typed in.
    bool hasTypedText() const;
    /// If closing would lose something, asks, and closes on a yes, before it calls `afterwards`. False otherwise.
    virtual bool askBeforeClosing(const std::function<void()> &afterwards);

    void showEvent(QShowEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

private:
    std::function<bool()> m_hasInput;
};

/// Asks where to save, and writes there on the worker pool what `content` then gives. The file belongs on the machine
/// where the user sits, whichever host its content is from. The button says for a moment that it has been saved.
void saveAs(QPushButton *button, const QString &title, const QString &fileName, std::function<QByteArray()> content,
            Callback<Done> done);

struct Choice
{
    enum Kind {
        Ordinary,
        Risky, ///< It removes something, or gives consent. It is red, and Enter chooses Cancel instead.
    };

    QString name; ///< The button's object name.
    QString text;
    std::function<void()> action;
    Kind kind = Ordinary;
};

/// Asks in a modal dialog, with Cancel beside the choices, and returns at once. The first choice is the primary one.
/// The focus is on the button that Enter presses, and shows.
void ask(QWidget *parent, const QString &heading, const QString &text, const QList<Choice> &choices);

} // namespace patchbay

#pragma once

#include <QLineEdit>

namespace patchbay {

/// A page, or a tab of the detail pane.
class Page : public QWidget
{
    Q_OBJECT

public:
    /// What Ctrl+F does here.
    virtual void focusSearch()
    {
        if (QLineEdit *field = search()) {
            field->setFocus(Qt::ShortcutFocusReason);
            field->selectAll();
        }
    }

    /// What gets the focus when the page is opened. A focus proxy would also make Tab jump there.
    virtual QWidget *content() const = 0;

private:
    virtual QLineEdit *search() const { return nullptr; }
};

} // namespace patchbay

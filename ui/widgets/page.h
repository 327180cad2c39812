#pragma once

#include "models/common/fetchingmodel.h"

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

signals:
    void shown();
    void hidden();

protected:
    void fetchWhileShown(FetchingModel &model) const
    {
        connect(this, &Page::shown, &model, [&model] { model.setActive(true); });
        connect(this, &Page::hidden, &model, [&model] { model.setActive(false); });
    }

    void showEvent(QShowEvent *) final { emit shown(); }
    void hideEvent(QHideEvent *) final { emit hidden(); }

private:
    virtual QLineEdit *search() const { return nullptr; }
};

} // namespace patchbay

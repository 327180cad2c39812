#pragma once

#include <QWidget>

namespace patchbay {

/// A page or tab with a search field.
class Page : public QWidget
{
    Q_OBJECT

public:
    /// What Ctrl+F does here.
    virtual void focusSearch() = 0;
    /// What gets the focus when the page is opened. A focus proxy would also make Tab jump there.
    virtual QWidget *content() const = 0;
};

} // namespace patchbay

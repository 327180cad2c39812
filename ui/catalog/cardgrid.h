#pragma once

#include "models/catalog/catalogmodel.h"
#include "ui/theme/colors.h"

#include <QListView>

namespace patchbay {

/// The first letters of a server's title on a tinted square, in place of a logo.
void paintMonogram(QPainter &painter, const QRect &rect, const CatalogEntry &entry, const Colors &colors);

/// The catalog's entries as cards, in as many columns as fit.
class CardGrid : public QListView
{
    Q_OBJECT

public:
    explicit CardGrid(CatalogModel &model);

signals:
    /// By a click, Enter or Space.
    void opened(const QModelIndex &index);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
};

} // namespace patchbay

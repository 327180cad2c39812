#pragma once

#include "models/catalog/catalogmodel.h"
#include "ui/widgets/page.h"

class QComboBox;
class QPushButton;

namespace patchbay {

class Banner;
class CardGrid;
class ElidedLabel;
class EmptyState;
class EntryPane;
class SegmentedControl;

/// Servers to add: the built-in ones and, when the user asks, a registry's.
class CatalogPage : public Page
{
    Q_OBJECT

public:
    /// `enterServer` opens the form for a command or a URL.
    CatalogPage(ServerStore &servers, SignInStore &signIns, SignInLauncher &launcher, QAction *enterServer);
    ~CatalogPage() override;

    /// Opens the pane of that built-in entry, by its id or title. It does not bring the page to the front.
    void showEntry(const QString &id);
    /// Whether the user is here, and that server's sign-in started from here, so that the page should stay in front.
    bool handlesSignIn(const QString &name) const;

    QWidget *content() const override;

signals:
    void serverWanted(const QString &name);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QLineEdit *search() const override { return m_search; }
    QWidget *makeFooter(QAction *enterServer);
    void chooseCategory(int index);
    void showBuiltIn();
    void setRegistryMode(bool on);
    void searchRegistry();
    void changeRegistry();
    void openEntry(const CatalogEntry &entry);
    void openFirstIfWanted();
    void closePane();
    void selectOpenEntry();
    void refresh();
    void showRegistryState();
    void fitWidth();

    InstallStore m_store;
    CatalogModel *m_model;
    ElidedLabel *m_count;
    QLineEdit *m_search;
    SegmentedControl *m_categories;
    QComboBox *m_categoryBox; ///< Stands in where the segments do not fit.
    QWidget *m_registryBar;
    Banner *m_pageProblem;
    CardGrid *m_grid;
    EmptyState *m_emptyState;
    QWidget *m_notHere;
    QPushButton *m_toRegistry;
    QPushButton *m_more;
    EntryPane *m_pane;
    QWidget *m_paneEdge;
    int m_category = 0;
    bool m_isRegistry = false;
    bool m_isFilled = false;
    bool m_wantsFirst = false; ///< Enter was pressed, and the results are still to come.
};

} // namespace patchbay

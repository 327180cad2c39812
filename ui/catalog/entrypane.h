#pragma once

#include "models/catalog/installstore.h"

#include <QWidget>

class QPushButton;
class QScrollArea;

namespace patchbay {

class ElidedLabel;
class InstallForm;

/// One catalog entry: the form that adds it or, once it is added, how it is doing.
class EntryPane : public QWidget
{
    Q_OBJECT

public:
    explicit EntryPane(InstallStore &store);

    /// What was typed stays if it already shows that entry.
    void showEntry(const CatalogEntry &entry);
    const CatalogEntry &entry() const { return m_entry; }
    /// The entry of the config whose state it shows. Empty while it shows the form.
    const QString &server() const { return m_server; }
    void focusFirstStep();

signals:
    void closeWanted();
    void serverWanted(const QString &name);
    void linkWanted(const QString &link);

private:
    /// An empty name shows the form.
    void present(const QString &server);
    QLayout *makeAbout();

    InstallStore &m_store;
    CatalogEntry m_entry;
    QString m_server;
    QWidget *m_monogram;
    ElidedLabel *m_title;
    ElidedLabel *m_publisher;
    QScrollArea *m_scroller;
    InstallForm *m_form = nullptr;
    QPushButton *m_add;
    QPushButton *m_addAnother;
    QPushButton *m_showServer;
};

} // namespace patchbay

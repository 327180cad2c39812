#pragma once

#include "app/hosts/apphostmanager.h"
#include "app/signin/browsersignin.h"
#include "models/servers/servertablemodel.h"
#include "tests/support/hostdriver.h"
#include "ui/shell/mainwindow.h"
#include "ui/theme/language.h"
#include "ui/theme/theme.h"

#include <QTableView>

namespace patchbay::test {

/// The real window over a real engine, worked with clicks and keys. Widgets are found by their object names, and only
/// while a user could see them.
class Panel
{
public:
    explicit Panel(const TestHome &box, HostDriver::Kind kind = HostDriver::Kind::AsEnvironmentSays);

    /// Waits for it to show.
    template<typename T = QWidget>
    T *find(const QString &name) const
    {
        return qobject_cast<T *>(awaitWidget(name));
    }
    bool shows(const QString &name) const { return visibleWidget(name) != nullptr; }
    /// All the text in that widget and its children. Waits for it to show.
    QString text(const QString &name) const;

    void click(const QString &name) const;
    /// Replaces what the field holds.
    void type(const QString &name, const QString &text) const;
    /// Into whatever has the focus.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    /// Picks from a combo box, or from a button's menu.
    void choose(const QString &name, const QString &item) const;
    void openTab(const QString &title, const QString &bar = "detailTabs") const;

    /// Rows are named by their second column. A row that is not there has no data.
    QModelIndex cell(const QString &table, const QString &row, int column) const;
    void clickCell(const QString &table, const QString &row, int column) const;
    QStringList column(const QString &table, int column) const;

    /// From now on, each change of the table's model is checked against Qt's rules.
    void putUnderTester(const QString &table) const;

    QString serverCell(const QString &server, ServerTableModel::Column column) const;
    QString statusOf(const QString &server) const { return serverCell(server, ServerTableModel::StatusColumn); }
    void select(const QString &server) const { clickCell("serverTable", server, ServerTableModel::ServerColumn); }

    /// The button in a failing row.
    void clickRemedy() const;

    /// On the Catalog page, by the entry's id. Waits for it to show.
    void clickCard(const QString &id) const;
    /// In the folder picker that is open, be it for this computer or another.
    void chooseFolder(const QString &path) const;

    /// In the file dialog that is open.
    void saveFileAs(const QString &path) const;

    /// Through the form. It returns before the link is up.
    void addHost(const QString &destination) const;

    /// Gives the window the driver's Host for this computer.
    class TestHostManager final : public AppHostManager
    {
    public:
        TestHostManager(const TestHome &box, Host &first)
            : AppHostManager(box.home(), box.variables)
            , m_first(first)
        {}
        Host &open(const HostAddress &address) override
        {
            return address == HostAddress() ? m_first : AppHostManager::open(address);
        }

    private:
        Host &m_first;
    };

    HostDriver driver;
    TestHostManager hostManager;
    LocalSignInLauncher signInLauncher;
    Theme theme;
    Language language;
    MainWindow window;

private:
    const QAbstractItemModel *modelOf(const QString &table) const;
    QWidget *visibleWidget(const QString &name) const;
    QWidget *awaitWidget(const QString &name) const;
};

} // namespace patchbay::test

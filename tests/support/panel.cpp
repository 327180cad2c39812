#include "tests/support/panel.h"

#include "models/catalog/catalogmodel.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QTextEdit>
#include <QToolButton>

namespace patchbay::test {

namespace {

void require(const std::function<bool()> &condition, const QString &what)
{
    if (!QTest::qWaitFor(condition, waitLimit))
        qFatal("Waited in vain for %s", qPrintable(what));
}

} // namespace

Panel::Panel(const TestHome &box, HostDriver::Kind kind)
    : driver(box, kind)
    , hostManager(box, driver.host)
    , signInLauncher(box.variables)
    , window(hostManager, signInLauncher, theme, language)
{
    window.resize(1360, 900);
    window.show();
    require(
        [this] {
            return window.isActiveWindow() && (driver.host.config().loaded || driver.host.link().blockingError());
        },
        "the window");
}

QWidget *Panel::visibleWidget(const QString &name) const
{
    const QList<QWidget *> named = window.findChildren<QWidget *>(name);
    const auto visible = std::ranges::find_if(named, &QWidget::isVisible);
    return visible == named.end() ? nullptr : *visible;
}

QWidget *Panel::awaitWidget(const QString &name) const
{
    const auto isUsable = [&] { return shows(name) && visibleWidget(name)->isEnabled(); };
    // What has only just appeared has yet to be laid out.
    require([&] { return isUsable() && (QCoreApplication::processEvents(), isUsable()); }, name);
    return visibleWidget(name);
}

QString Panel::text(const QString &name) const
{
    require([&] { return shows(name); }, name);
    QWidget *outer = visibleWidget(name);
    QStringList parts;
    for (const QWidget *widget : QWidgetList{outer} + outer->findChildren<QWidget *>()) {
        if (widget->isVisible())
            parts.append(widget->property(widget->inherits("QLineEdit") ? "displayText" : "text").toString()
                         + widget->property("plainText").toString());
    }
    parts.removeAll(QString());
    return parts.join(u'\n');
}

void Panel::click(const QString &name) const
{
    QWidget *widget = find(name);
    QTest::mouseClick(widget, Qt::LeftButton, {}, {8, widget->height() / 2});
}

void Panel::type(const QString &name, const QString &text) const
{
    QWidget *field = find(name);
    require([field] { return field->isEnabled(); }, name + " to be enabled");
    field->setFocus();
    QTest::keySequence(field, QKeySequence::SelectAll);
    QTest::keyClick(field, Qt::Key_Backspace);
    QTest::keyClicks(field, text);
}

void Panel::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    // Without a window manager, nothing gives the focus back when a dialog closes.
    QWidget *front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : window.window();
    front->activateWindow();
    require([front] { return QApplication::activeWindow() == front; }, "the focus");
    QWidget *target =
        QApplication::activePopupWidget() ? QApplication::activePopupWidget() : QApplication::focusWidget();
    QTest::keyClick(target ? target : front, key, modifiers);
}

void Panel::choose(const QString &name, const QString &item) const
{
    if (auto *choice = find<QComboBox>(name)) {
        require([&] { return choice->findText(item, Qt::MatchStartsWith) >= 0; }, item);
        QTest::keyClick(choice, Qt::Key_Space);
        const int distance = choice->findText(item, Qt::MatchStartsWith) - choice->view()->currentIndex().row();
        for (int step = 0; step < std::abs(distance); ++step)
            QTest::keyClick(choice->view(), distance > 0 ? Qt::Key_Down : Qt::Key_Up);
        QTest::keyClick(choice->view(), Qt::Key_Return);
        return;
    }
    QMenu *menu = find<QToolButton>(name) ? find<QToolButton>(name)->menu() : find<QPushButton>(name)->menu();
    menu->popup({});
    const QList<QAction *> actions = menu->actions();
    const auto action = std::ranges::find(actions, item, &QAction::text);
    require([&] { return action != actions.end(); }, item);
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
}

void Panel::openTab(const QString &title, const QString &bar) const
{
    auto *tabs = find<QTabBar>(bar);
    int tab = 0;
    require(
        [&] {
            for (tab = 0; tab < tabs->count() && (tabs->tabText(tab) != title || !tabs->isTabVisible(tab));)
                ++tab;
            return tab < tabs->count();
        },
        title);
    QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
}

void Panel::clickRemedy() const
{
    const auto *table = find<QTableView>("serverTable");
    const auto current = [table] { return table->currentIndex().siblingAtColumn(ServerTableModel::CostColumn); };
    require(
        [&] { return current().data(ServerTableModel::ViewRole).value<ServerView>().status.remedy() != Remedy::None; },
        "a remedy");
    const QRect cell = table->visualRect(current());
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, {cell.right() - 20, cell.center().y()});
}

void Panel::clickCard(const QString &id) const
{
    auto *grid = find<QListView>("catalogGrid");
    const auto *model = qobject_cast<CatalogModel *>(grid->model());
    require([&] { return model->indexOf(id).isValid(); }, id);
    grid->scrollTo(model->indexOf(id));
    QTest::mouseClick(grid->viewport(), Qt::LeftButton, {}, grid->visualRect(model->indexOf(id)).center());
}

void Panel::chooseFolder(const QString &path) const
{
    if (driver.host.link().ssh.destination.isEmpty()) {
        type("fileNameEdit", path);
        QTest::keyClick(find("fileNameEdit"), Qt::Key_Return);
    } else {
        require([this] { return find<QListView>("folderList")->model()->rowCount() > 0; }, "the folders");
        type("folderPath", path);
        click("folderChoose");
    }
    require([this] { return !shows("folderChooser") && !shows("folderDialog"); }, "the folder picker to close");
}

void Panel::saveFileAs(const QString &path) const
{
    type("fileNameEdit", path);
    QTest::keyClick(find("fileNameEdit"), Qt::Key_Return);
}

void Panel::addHost(const QString &destination) const
{
    choose("hostCard", "Add a remote host…");
    type("hostDestination", destination);
    click("hostSave");
}

/// Of the host shown, even while an empty state stands in for the table.
const QAbstractItemModel *Panel::modelOf(const QString &table) const
{
    return visibleWidget("pages")->findChild<QTableView *>(table)->model();
}

QModelIndex Panel::cell(const QString &table, const QString &row, int column) const
{
    return modelOf(table)->index(int(this->column(table, 1).indexOf(row)), column);
}

void Panel::clickCell(const QString &table, const QString &row, int column) const
{
    auto *view = find<QTableView>(table);
    require([&] { return cell(table, row, column).isValid(); }, row);
    view->scrollTo(cell(table, row, column));
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(cell(table, row, column)).center());
}

QStringList Panel::column(const QString &table, int column) const
{
    const QAbstractItemModel *model = modelOf(table);
    QStringList cells;
    for (int row = 0; row < model->rowCount(); ++row)
        cells.append(model->index(row, column).data().toString());
    return cells;
}

void Panel::putUnderTester(const QString &table) const
{
    QAbstractItemModel *model = window.findChild<QAbstractItemView *>(table)->model();
    new QAbstractItemModelTester(model, model);
}

QString Panel::serverCell(const QString &server, ServerTableModel::Column column) const
{
    return cell("serverTable", server, column).data().toString();
}

} // namespace patchbay::test

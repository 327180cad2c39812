#include "ui/shell/mainwindow.h"

#include "ui/hosts/hostmenu.h"
#include "ui/hosts/sshquestiondialog.h"
#include "ui/shell/hostview.h"
#include "ui/theme/theme.h"
#include "ui/widgets/question.h"
#include "ui/widgets/taborder.h"

#include <QActionGroup>
#include <QApplication>
#include <QScreen>
#include <QSettings>
#include <QStackedLayout>

namespace patchbay {

namespace {
constexpr auto geometryKey = "window/geometry";
}

MainWindow::MainWindow(HostDesk &hostDesk, SignInDesk &signInDesk, Theme &theme, const HostAddress &first)
    : m_hosts(hostDesk)
    , m_hostMenu(new HostMenu(m_hosts, hostDesk, this))
    , m_stack(new QStackedLayout(this))
{
    connect(&m_hosts, &HostStore::opened, this, [this, &signInDesk, actions = makeActions(theme)](Host &host) {
        m_stack->addWidget(m_views[&host] = new HostView(host, signInDesk, *m_hostMenu, actions));
        tabInLayoutOrder(m_views[&host]);
    });
    connect(&m_hosts, &HostStore::shown, this, &MainWindow::showHost);
    connect(&m_hosts, &HostStore::closing, this, [this](const Host &host) { delete m_views.take(&host); });
    connect(&hostDesk, &HostDesk::asked, this, [this, &hostDesk](const SshQuestion &question) {
        QWidget *front = QApplication::activeModalWidget();
        (new SshQuestionDialog(hostDesk, question, front ? front : this))->open();
    });

    setMinimumSize(900, 600);
    resize(QSize(1360, 900).boundedTo(screen()->availableSize()));
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    m_hosts.show(first);
}

MainWindow::~MainWindow()
{
    QSettings().setValue(geometryKey, saveGeometry());
}

QList<QAction *> MainWindow::makeActions(Theme &theme)
{
    auto *themes = new QMenu(tr("Theme"), this);
    auto *group = new QActionGroup(themes);
    using enum Theme::Choice;
    for (const auto &[choice, title] :
         {std::pair(System, tr("System")), std::pair(Light, tr("Light")), std::pair(Dark, tr("Dark"))}) {
        QAction *action = themes->addAction(title, &theme, [&theme, chosen = choice] { theme.choose(chosen); });
        action->setCheckable(true);
        action->setChecked(choice == theme.choice());
        group->addAction(action);
    }
    QAction *about = addAction(tr("About Patchbay"), this, [this] {
        ask(this, tr("Patchbay %1").arg(PATCHBAY_VERSION),
            tr("A panel for MCP servers, under the MIT licence.\n\nEach state is that of Patchbay’s own connection. Hermes makes connections of its own, which this panel does not see."),
            {});
    });
    return {m_hostMenu->relay, themes->menuAction(), about,
            addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close)};
}

void MainWindow::showHost(const Host &host)
{
    const QString &destination = host.link().ssh.destination;
    setWindowTitle(destination.isEmpty() ? tr("Patchbay") : tr("%1 – Patchbay").arg(destination));
    m_stack->setCurrentWidget(m_views[&host]);
    m_views[&host]->focusContent();
}

} // namespace patchbay

#include "app/browser/browserwindow.h"

#include "core/base/redactor.h"
#include "core/base/text.h"
#include "models/common/format.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"

#include <QAction>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QWebEngineView>

namespace patchbay {

bool SignInPage::acceptNavigationRequest(const QUrl &url, NavigationType /*type*/, bool isMainFrame)
{
    const bool isEmbedded =
        url.scheme() == "about" || (!isMainFrame && (url.scheme() == "data" || url.scheme() == "blob"));
    if (!isWebLink(url) && !isEmbedded && isMainFrame)
        emit refused(url);
    return isWebLink(url) || isEmbedded;
}

QWebEnginePage *SignInPage::createWindow(WebWindowType /*type*/)
{
    auto *window = new BrowserWindow(*profile());
    window->show();
    return window->page();
}

BrowserWindow::BrowserWindow(QWebEngineProfile &profile)
    : m_page(new SignInPage(&profile, this))
    , m_site(plainLabel({}, fonts::strong()))
    , m_address(new QLineEdit)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Sign in – Patchbay"));
    m_address->setReadOnly(true);
    m_address->setAccessibleName(tr("Address"));
    m_address->setFont(fonts::fixed());

    auto *view = new QWebEngineView;
    view->setPage(m_page);
    view->setContextMenuPolicy(Qt::NoContextMenu);
    auto *problem = new Banner("browserProblem", {space::medium, 0, space::medium, space::control});
    QPushButton *back = actionButton(m_page->action(QWebEnginePage::Back), tr("Back"));
    QPushButton *reload = actionButton(m_page->action(QWebEnginePage::Reload), tr("Reload"));
    const QMargins margins(space::medium, space::control, space::medium, space::control);
    setLayout(column(
        {row({m_site, Wide{m_address}, back, reload}, space::control, margins), problem, divider(), Wide{view},
         divider(), row({mutedLabel(tr("Private window: cookies, passwords and history are not saved."))}, 0, margins)},
        0));
    resize(900, 760);
    view->setFocus();

    connect(m_page, &QWebEnginePage::urlChanged, this, &BrowserWindow::showAddress);
    connect(m_page, &QWebEnginePage::urlChanged, problem, &QWidget::hide);
    connect(m_page, &QWebEnginePage::windowCloseRequested, this, &QWidget::close);
    connect(m_page, &SignInPage::refused, problem, [problem](const QUrl &url) {
        problem->setMessage(
            Tone::Attention,
            tr("The page tried to open a “%1:” link. This window opens only http(s) addresses.").arg(url.scheme()));
    });
}

/// The site stands apart, so that a long address cannot hide it.
void BrowserWindow::showAddress(const QUrl &url)
{
    m_site->setText(Format::site(url));
    m_address->setText(Redactor().redact(url.toString(QUrl::FullyEncoded | QUrl::RemoveUserInfo)));
    m_address->setCursorPosition(0);
}

} // namespace patchbay

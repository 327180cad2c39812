#pragma once

#include <QWebEnginePage>
#include <QWebEngineProfile>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace patchbay {

/// A page that goes to http(s) addresses only, and opens pop-ups in windows of the same kind.
class SignInPage final : public QWebEnginePage
{
    Q_OBJECT
public:
    using QWebEnginePage::QWebEnginePage;

signals:
    void refused(const QUrl &url);

protected:
    bool acceptNavigationRequest(const QUrl &url, NavigationType type, bool isMainFrame) override;
    QWebEnginePage *createWindow(WebWindowType type) override;
    /// Pages log what they like, tokens included.
    void javaScriptConsoleMessage(JavaScriptConsoleMessageLevel, const QString &, int, const QString &) override {}
};

/// A browser with nothing but the page and where it comes from. It deletes itself when it closes.
class BrowserWindow : public QWidget
{
    Q_OBJECT
public:
    explicit BrowserWindow(QWebEngineProfile &profile);

    SignInPage *page() const { return m_page; }

private:
    void showAddress(const QUrl &url);

    SignInPage *m_page;
    QLabel *m_site;
    QLineEdit *m_address;
};

} // namespace patchbay

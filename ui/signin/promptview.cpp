#include "ui/signin/promptview.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"

#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace patchbay {

PromptView::PromptView(SignInStore &store)
    : m_store(store)
    , m_heading(plainLabel({}, fonts::heading()))
    , m_sentence(paragraph(plainLabel()))
    , m_code(plainLabel())
    , m_timeLeft(mutedLabel())
    , m_open(pushButton("signInOpen", {}))
    , m_copyCode(copyButton("signInCopyCode", tr("Copy code"), [this] { return m_view.prompt->deviceCode; }))
    , m_paste(new QLineEdit)
{
    setObjectName("signInPrompt");
    m_timeLeft->setObjectName("signInTimeLeft");
    m_code->setObjectName("signInCode");
    m_code->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QFont codeFont = fonts::fixed();
    codeFont.setPointSizeF(2 * codeFont.pointSizeF());
    codeFont.setWeight(QFont::DemiBold);
    m_code->setFont(codeFont);

    m_paste->setObjectName("signInPaste");
    m_paste->setPlaceholderText(tr("Last page did not load? Paste its URL"));
    m_paste->setAccessibleName(tr("The URL of the browser’s last page"));
    QPushButton *submit = pushButton("signInSubmit", tr("Finish"));
    m_pasteRow = widgetWith(row({Wide{m_paste}, submit}));

    QPushButton *builtIn = new LinkButton("signInOpenBuiltIn", tr("Built-in browser"));
    builtIn->setToolTip(tr("A private window, for a second account or a machine without a browser"));
    QPushButton *copyLink = new LinkButton("signInCopyLink", tr("Copy link"));
    setLayout(column({column({row({m_heading, m_timeLeft, Stretch()}), m_sentence}, space::tiny), m_code,
                      row({m_open, m_copyCode, copyLink, builtIn, Stretch()}), m_pasteRow},
                     space::medium));
    if (!store.hasBuiltInBrowser())
        builtIn->hide();

    connect(m_open, &QPushButton::clicked, this, [this] { m_store.openLink(m_view.command.server, Browser::System); });
    connect(builtIn, &QPushButton::clicked, this,
            [this] { m_store.openLink(m_view.command.server, Browser::BuiltIn); });
    connect(copyLink, &QPushButton::clicked, this, [this, copyLink] { copyThrough(copyLink, m_view.prompt->link); });
    connect(submit, &QPushButton::clicked, this, &PromptView::submitPaste);
    connect(m_paste, &QLineEdit::returnPressed, this, &PromptView::submitPaste);
    m_ticker.setInterval(std::chrono::seconds(1));
    connect(&m_ticker, &QTimer::timeout, this, &PromptView::showTimeLeft);
}

void PromptView::present(const SignInView &view)
{
    if (std::exchange(m_view, view).prompt != view.prompt)
        m_paste->clear();
    setVisible(view.prompt.has_value());
    if (!view.prompt) {
        m_ticker.stop();
        return;
    }
    const SignInPrompt &prompt = *view.prompt;
    const bool usesCode = !prompt.deviceCode.isEmpty();
    m_heading->setText(usesCode ? tr("Enter this code on any device") : tr("Continue in your browser"));
    m_sentence->setText(
        usesCode
            ? prompt.deviceAddress
            : tr("Approve the sign-in at %1. Patchbay does the rest.").arg(QUrl(prompt.link).host(QUrl::FullyEncoded)));
    m_code->setText(prompt.deviceCode);
    m_code->setVisible(usesCode);
    m_copyCode->setVisible(usesCode);
    m_pasteRow->setVisible(!usesCode);
    m_open->setText(usesCode || view.browser == Browser::BuiltIn ? tr("Open browser") : tr("Reopen browser"));
    showTimeLeft();
    m_ticker.start();
}

void PromptView::showTimeLeft()
{
    const qint64 seconds = (m_view.promptDeadline.remainingTime() + 500) / 1000;
    m_timeLeft->setText(tr("%1:%2 left").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0')));
}

void PromptView::submitPaste()
{
    m_store.paste(m_view.command.server, m_paste->text());
    m_paste->selectAll();
}

} // namespace patchbay

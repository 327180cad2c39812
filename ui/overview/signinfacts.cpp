#include "ui/overview/signinfacts.h"

#include "ui/overview/factlist.h"
#include "ui/signin/signinactions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/tonelabel.h"

#include <QAction>
#include <QLocale>
#include <QPushButton>

namespace patchbay {

SignInFacts::SignInFacts(SignInActions &actions)
    : m_facts(new FactList)
    , m_signedOut(paragraph(mutedLabel(tr("Not signed in."))))
    , m_problem(new ToneLabel(Tone::Attention, fonts::body()))
    , m_signOut(actionButton(actions.signOut))
{
    setObjectName("signInFacts");
    QPushButton *signIn = actionButton(actions.signIn);
    connect(actions.signIn, &QAction::changed, signIn,
            [signIn, action = actions.signIn] { signIn->setText(action->text()); });
    setLayout(column({plainLabel(tr("Sign-in"), fonts::strong()), m_facts, m_signedOut, m_problem,
                      row({signIn, m_signOut, Stretch()})},
                     space::medium, {0, 0, 0, space::control}));
}

void SignInFacts::present(const SignInStatus &status)
{
    const QString expiry =
        status.expiry ? QLocale().toString(status.expiry->toLocalTime(), QLocale::ShortFormat) : tr("Not stated");
    const QString renewal = status.renews   ? tr("It renews itself")
                            : status.expiry ? tr("None: sign in again when it expires")
                                            : tr("None");
    m_facts->show("issuer", tr("Issuer"), status.issuer, fonts::fixed());
    m_facts->show("scopes", tr("Scopes"), status.scopes.join(u' '), fonts::fixed());
    m_facts->show("missingScopes", tr("Missing"), status.missingScopes.join(u' '), fonts::fixed());
    m_facts->show("expiry", tr("Token expires"), status.signedIn ? expiry : QString());
    m_facts->show("renewal", tr("Renewal"), status.signedIn ? renewal : QString());
    m_problem->setMessage(status.problem.toString());
    m_signedOut->setVisible(!status.signedIn);
    m_signOut->setVisible(status.signedIn);
    setVisible(status.possible);
}

} // namespace patchbay

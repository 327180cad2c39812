#pragma once

#include "core/auth/account.h"
#include "tests/support/manualclock.h"
#include "tests/support/oauthserver.h"

namespace patchbay::test {

/// The sign-in of the site's server, on a clock that the test moves.
struct TimedAccount
{
    explicit TimedAccount(const OAuthServer &site, const OAuthSettings &settings = {})
        : account({"a",
                   QUrl(site.server.url()),
                   settings,
                   {site.box.home(),
                    "a",
                    QUrl(site.server.url()),
                    {"a"},
                    settings.usesClientCredentials ? TokenStore::Subject::Client : TokenStore::Subject::User},
                   std::make_shared<LiveSecrets>(),
                   &clock,
                   &http,
                   &criticalTasks})
    {}

    ManualClock clock;
    HttpClient http;
    CriticalTasks criticalTasks;
    Account account;
};

} // namespace patchbay::test

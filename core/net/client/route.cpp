#include "core/net/client/route.h"

#include "core/base/limits.h"
#include "core/base/logging.h"
#include "core/base/workerpool.h"
#include "core/net/http/httptypes.h"
#include "core/platform/systemenvironment.h"
#include "core/storage/files.h"

#include <QCryptographicHash>
#include <QPointer>
#include <QSslKey>

namespace patchbay {

namespace {

/// Reads the files of one TLS configuration, and notes their content in a hash.
class TlsReader
{
public:
    explicit TlsReader(QCryptographicHash &hash)
        : m_hash(hash)
    {}

    Result<QSslConfiguration> read(const TlsSettings &settings)
    {
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        m_hash.addData(settings.verify ? "verify" : "trust");
        if (!settings.verify)
            tls.setPeerVerifyMode(QSslSocket::VerifyNone);

        QList<QSslCertificate> authorities;
        for (const QString &path : settings.companyCaFiles + QStringList{settings.caFile}) {
            const Result<QList<QSslCertificate>> certificates = certificatesIn(path, "ssl_verify");
            if (certificates)
                authorities += *certificates;
            else if (path == settings.caFile && !path.isEmpty())
                return certificates.error();
            else if (!path.isEmpty())
                qCInfo(lcNet) << "Ignored the CA file" << path << "that a variable names: it holds no certificate.";
        }
        if (!authorities.isEmpty())
            tls.setCaCertificates(QSslConfiguration::systemCaCertificates() + authorities);

        if (settings.certificateFile.isEmpty())
            return tls;
        const Result<QList<QSslCertificate>> chain = certificatesIn(settings.certificateFile, "client_cert");
        const Result<QSslKey> key =
            chain
                ? keyIn(settings.keyFile.isEmpty() ? settings.certificateFile : settings.keyFile, settings.keyPassword)
                : chain.error();
        if (!key)
            return key.error();
        tls.setLocalCertificateChain(*chain);
        tls.setPrivateKey(*key);
        return tls;
    }

private:
    Result<QByteArray> bytesOf(const QString &path, const QString &key)
    {
        const Result<FileContent> content = readFile(path, limits::configBytes);
        if (!content)
            return Error{ErrorKind::InvalidEntry, content.error().message};
        if (!*content)
            return Error{ErrorKind::InvalidEntry,
                         Message::tr("“%1” names %2, which does not exist. Check the path.").arg(key).arg(path)};
        m_hash.addData(key.toLatin1() + **content);
        return **content;
    }

    Result<QList<QSslCertificate>> certificatesIn(const QString &path, const QString &key)
    {
        const Result<QByteArray> bytes = bytesOf(path, key);
        if (!bytes)
            return bytes.error();
        const QList<QSslCertificate> certificates = QSslCertificate::fromData(*bytes);
        if (certificates.isEmpty())
            return Error{ErrorKind::InvalidEntry,
                         Message::tr("“%1” names %2, which holds no certificate in PEM form.").arg(key).arg(path)};
        return certificates;
    }

    Result<QSslKey> keyIn(const QString &path, const QString &password)
    {
        const Result<QByteArray> bytes = bytesOf(path, "client_cert");
        if (!bytes)
            return bytes.error();
        for (const QSsl::KeyAlgorithm algorithm : {QSsl::Rsa, QSsl::Ec}) {
            // A null password would make OpenSSL ask on the terminal.
            if (QSslKey key(*bytes, algorithm, QSsl::Pem, QSsl::PrivateKey,
                            password.isEmpty() ? "none" : password.toUtf8());
                !key.isNull())
                return key;
        }
        const Message cause =
            bytes->contains("ENCRYPTED")
                ? Message::tr(
                      "The key in %1 needs its password. Write “client_cert: [CERT, KEY, PASSWORD]”, and check it.")
                : Message::tr("%1 holds no RSA or EC private key in PEM form. Name the key’s file in “client_key”.");
        return Error{ErrorKind::InvalidEntry, cause.arg(path)};
    }

    QCryptographicHash &m_hash;
};

} // namespace

Result<Route> findRoute(const QUrl &url, const NetworkSettings &settings)
{
    const Result<ProxyChoice> proxyChoice = chooseProxy(url, settings.proxy);
    if (!proxyChoice)
        return proxyChoice.error();
    Route route{*proxyChoice};
    skipOpenSslCleanUp(); // Plain HTTP goes through a QSslSocket too.

    QCryptographicHash hash(QCryptographicHash::Sha256);
    const QNetworkProxy &proxy = proxyChoice->proxy;
    hash.addData(QStringList{QString::number(proxy.type()), proxy.hostName(), QString::number(proxy.port()),
                             proxy.user(), proxy.password()}
                     .join(u'\n')
                     .toUtf8());
    if (url.scheme() == "https" && settings.tls != TlsSettings()) {
        const Result<QSslConfiguration> tls = TlsReader(hash).read(settings.tls);
        if (!tls)
            return tls.error();
        route.tls = *tls;
    }
    route.key = hash.result();
    return route;
}

bool isPlainRoute(const QUrl &url)
{
    return isLoopback(url) && url.scheme() == "http";
}

void RouteFinder::find(const QUrl &url, const NetworkSettings &settings, QObject *context, Callback<Route> done)
{
    if (isPlainRoute(url)) {
        done(findRoute(url, settings));
        return;
    }
    const QString origin = originOf(url);
    m_known.removeIf([](const Known &known) { return systemClock().since(known.found) > std::chrono::seconds(5); });
    for (const Known &known : std::as_const(m_known)) {
        if (known.origin == origin && known.settings == settings) {
            done(known.route);
            return;
        }
    }
    runInPool(
        context, [url, settings] { return findRoute(url, settings); },
        [finder = QPointer(this), origin, settings, done = std::move(done)](const Result<Route> &route) {
            if (route && finder)
                finder->m_known.append({origin, settings, *route, systemClock().now()});
            done(route);
        });
}

} // namespace patchbay
